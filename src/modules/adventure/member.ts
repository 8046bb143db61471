/** A member as screens and scripts read them, between fights. */
import { characterCard, peopleOf } from '../../character/card';
import { HEALTH } from '../../character/character';
import { scopeIn, scopeOf } from '../../character/scope';
import { statOf, workingStatuses } from '../../character/stats';
import type { Person } from '../../kernel/fighter';
import { getOwn } from '../../kernel/json';
import type { Card } from '../../kernel/screen';
import type { App } from '../../play/app';
import { Explainer } from '../battle/telling/explain';
import { obstacleToUser, repertoire } from '../battle/turn/usable';
import { isPlainAttack, type Battler } from '../battle/types';
import type { Member } from '../../play/api-types';
import { campOf, type Camp } from './camp';
import { careerOf } from './career';
import { pointsAt } from './growth';
import { maximumsIn } from './maximums';
import { isCastBetweenFights } from './use';

export interface MemberSheet extends Omit<Member, 'maneuvers' | 'points'> {
  id: string;
  person: Person;
  card: Card;
  className?: string;
  /** The total of experience at which their level began. */
  levelStart: number;
  /** `mends` is the target of one that can be used between fights. */
  maneuvers: { id: string; name: string; about: string; mends?: string }[];
  /** `amount` is what one point adds to that stat. */
  points: { left: number; stats: { id: string; label: string; amount: number }[] };
}

/** By id, each stat with its boosts, and each pool with its `max-`. */
export function statsIn(camp: Camp, fighter: Battler): Record<string, number> {
  const { battle } = camp;
  const seat = battle.state.fighters.indexOf(fighter);
  const maximums = maximumsIn(camp, seat);
  return Object.fromEntries(
    battle.book.stats.flatMap(({ id, pool }, stat) => [
      [id, statOf(scopeIn(battle, seat), fighter, stat)],
      ...(pool ? [[`max-${id}`, maximums[stat]]] : []),
    ]),
  );
}

export function memberOf(app: App, id: string): MemberSheet {
  const career = careerOf(app, id);
  const { level, xp, next, levelStart, className, growth, progress, worn } = career;
  const camp = campOf(app, [career]);
  const { battle, wording } = camp;
  const { book, state } = battle;
  const [fighter] = state.fighters;
  const explainer = new Explainer(book, state, wording);
  // As in a fight, what the story has not unlocked is left out, so as not to spoil it.
  const known = [...repertoire(book, state, fighter), ...book.kinds[fighter.kind].reactions].filter(
    (maneuver) => obstacleToUser(scopeOf(book, state, fighter), fighter, maneuver) !== 'locked',
  );
  return {
    id,
    person: peopleOf(book, state, app.say)[0],
    card: characterCard(book, state, fighter, wording),
    className,
    level,
    xp,
    levelStart,
    next,
    health: fighter.pools[HEALTH],
    maxHealth: maximumsIn(camp)[HEALTH],
    stats: statsIn(camp, fighter),
    wears: Object.fromEntries(worn.flatMap((piece) => piece.slots.map((slot) => [slot, piece.id]))),
    maneuvers: known.map((maneuver) => ({
      id: isPlainAttack(maneuver.id) ? 'attack' : maneuver.id,
      name: wording.maneuver(maneuver.id),
      about: explainer.maneuver(maneuver),
      mends: isCastBetweenFights(getOwn(book.config.maneuvers, maneuver.id) ?? {}) ? maneuver.target : undefined,
    })),
    statuses: workingStatuses(book, state, fighter).flatMap(([status]) => (status.gear ? [] : status.id)),
    points: {
      left: pointsAt(growth, level, progress.points).left,
      stats: Object.entries(growth.points.buys).map(([stat, amount]) => ({
        id: stat,
        label: wording.stat(stat),
        amount,
      })),
    },
  };
}
