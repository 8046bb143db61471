/** Using an item or a maneuver between fights, by the rules that it has in one. */
import { isStanding } from '../../character/character';
import { scopeIn } from '../../character/scope';
import type { Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { onceWhileReading } from '../../play/reading';
import { applyEffects } from '../battle/turn/apply-effects';
import { isOfUse, maneuverNamed, obstacleTo, pay, repertoire, targetsOf } from '../battle/turn/usable';
import { betweenFights, refuse, type Act } from './act';
import { countOf } from './bag';
import { campOf, type Camp } from './camp';
import { careerOf } from './career';
import { goodOf, type Good } from './goods';
import { gainText, nameIn } from './naming';
import { partyOf } from './party';

const mends = (options: Options): boolean =>
  ['heal', 'restores', 'cures'].some((keyword) => keyword in options) &&
  !options.on &&
  !/foe/.test(String(options.target ?? (options.damage === undefined ? '' : 'foe')));

export const isUsableBetweenFights = ({ kind, options }: Good): boolean => kind === 'item' && mends(options);

/** One that is free, or is limited in each fight, would make every wound vanish between them. */
export const isCastBetweenFights = (options: Options): boolean =>
  mends(options) && 'cost' in options && !('uses' in options);

/** What has changed in one member, from `before`: "Health +7, Poison ends". */
function changesTo(app: App, before: Camp, after: Camp, seat: number): string {
  const { wording } = after;
  const [was, is] = [before, after].map(({ battle }) => battle.state.fighters[seat]);
  const missing = (from: typeof was, other: typeof was): string[] =>
    from.statuses.flatMap(({ id }) => (other.statuses.some((each) => each.id === id) ? [] : wording.status(id)));
  const changes = wording.list([
    ...is.pools.map(
      (value, pool) => value !== was.pools[pool] && gainText(app, wording.statAt(pool), value - was.pools[pool]),
    ),
    ...missing(was, is).map((name) => app.say('adventure.cured', { name })),
    ...missing(is, was),
  ]);
  return changes && app.say('adventure.did.change', { member: nameIn(app, after, seat), changes });
}

/** One for the whole party reaches all of them, whichever `member` is given. Without a `caster` it is an item. */
function mendAct(app: App, id: string, member: string, caster?: string): Act {
  const ids = [...new Set([...partyOf(app).members, member, caster ?? member])];
  const chosen = ids.indexOf(member);
  const careers = ids.map((each) => careerOf(app, each));
  const camp = (seed?: string): Camp => campOf(app, careers, { seed, gather: (gatherer) => gatherer.maneuver(id) });
  return betweenFights(app, () => {
    const before = onceWhileReading(app, `use ${id} ${ids}`, camp);
    const { book, state } = before.battle;
    const maneuver = maneuverNamed(book, id);
    // One who has fallen needs a friend to give it to them.
    const isDown = !isStanding(state.fighters[chosen]);
    const friend = isDown && maneuver.target !== 'self' ? state.fighters.findIndex(isStanding) : -1;
    const actor = caster ? ids.indexOf(caster) : friend < 0 ? chosen : friend;
    const user = state.fighters[actor];
    const isKnown = repertoire(book, state, user).includes(maneuver);
    if (caster && !(isKnown && isCastBetweenFights(book.config.maneuvers[id]))) return refuse(app, 'unusable');
    if (caster && !isStanding(user)) return refuse(app, 'unready');
    const obstacle = obstacleTo(book, state, user, maneuver);
    const targets = targetsOf(book, state, user, maneuver).filter(
      (seat) =>
        (maneuver.target === 'all-allies' || (seat === chosen && (maneuver.target !== 'self' || isStanding(user)))) &&
        isOfUse(scopeIn(before.battle, actor, seat), maneuver),
    );
    const isOutOfReach = isDown && !/^(all|fallen)-/.test(maneuver.target);
    if (obstacle && !/^(nobody|unhurt)$/.test(obstacle)) return refuse(app, obstacle === 'cost' ? 'cost' : 'unready');
    if (!targets.length) return refuse(app, isOutOfReach ? 'fallen' : 'needless');
    return {
      detail: { act: 'use', id, member },
      run() {
        const after = camp(app.host.freshSeed());
        const { battle } = after;
        const played = maneuverNamed(battle.book, id);
        pay(battle, actor, played);
        for (const target of targets) {
          const scope = scopeIn(battle, actor, target);
          applyEffects(battle, played, { actor, target, scope, cause: { actor, maneuver: id }, resisted: false });
        }
        after.keep();
        const changes = ids.map((_, seat) => changesTo(app, before, after, seat));
        return [app.say('adventure.did.use', { name: after.wording.maneuver(id) }), ...changes]
          .filter(Boolean)
          .join(' ');
      },
    };
  });
}

export function useAct(app: App, id: string, member: string): Act {
  if (!isUsableBetweenFights(goodOf(app, id))) return refuse(app, 'unusable');
  return countOf(app, id) ? mendAct(app, id, member) : refuse(app, 'none');
}

export const castAct = (app: App, caster: string, id: string, member: string): Act => mendAct(app, id, member, caster);
