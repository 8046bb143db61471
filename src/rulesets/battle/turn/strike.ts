/** One blow, from the roll to its effects. */
import type { Seat } from '../../../core/fighter';
import type { Event } from '../events';
import type { Aim, Battle, Maneuver, Rulebook, Scope } from '../rulebook';
import { scopeIn, work } from '../scope';
import { HEALTH, isStanding, maximumIn, workingStatuses } from '../stats';
import type { Blow, State, Trigger } from '../types';
import { applyEffects } from './effects';
import { pay } from './pay';
import { afterHurt, changePool, setPool } from './pools';
import { affinityTo, afterAffinity, lands, rollAim, rollHarm, withFacts } from './roll-blow';
import { maneuverNamed, repertoire, usableOn } from './usable';

const NO_TRIGGERS: readonly Trigger[] = [];
const ON_A_WOUND: readonly Trigger[] = ['wounds', 'wounded'];
const ON_A_MISS: readonly Trigger[] = ['missed'];

/** Who takes a blow that is aimed at one fighter. */
export function coverFor(book: Rulebook, state: State, target: Seat): Seat {
  const { fighters } = state;
  for (let seat = 0; seat < fighters.length; seat++) {
    const ally = fighters[seat];
    if (!ally.statuses.length || ally.side !== fighters[target].side || !isStanding(ally)) continue;
    if (workingStatuses(book, state, ally).some(([{ covers }]) => covers)) return seat;
  }
  return target;
}

/** In a clash, a foe who has yet to act answers with their first attack. Anyone else can only parry. */
export function answerOf(
  book: Rulebook,
  state: State,
  actor: Seat,
  target: Seat,
  maneuver: Maneuver,
): Maneuver | undefined {
  const foe = state.fighters[target];
  if (!book.clash || !maneuver.opposed || maneuver.on || maneuver.target !== 'foe' || !foe.side) return undefined;
  if (!state.queue.includes(target) || state.answered.includes(target) || foe.windup) return undefined;
  if (foe.statuses.length && workingStatuses(book, state, foe).some(([{ skip }]) => skip)) return undefined;
  const first = repertoire(book, state, foe).find((own) => usableOn(book, state, foe, own).length);
  return first?.opposed && first.target === 'foe' && !first.windup ? first : undefined;
}

export function blowOf(
  battle: Battle,
  scope: Scope,
  [actor, target]: [Seat, Seat],
  maneuver: Maneuver,
  aim: Omit<Aim, 'answer'>,
): Blow {
  const { verdict, roll, against } = aim;
  const blow: Blow = {
    actor,
    target,
    maneuver: maneuver.id,
    verdict,
    roll,
    against,
    damage: 0,
    harm: 0,
    triggers: NO_TRIGGERS,
  };
  if (lands(verdict))
    ({ damage: blow.damage, harm: blow.harm } = rollHarm(battle, withFacts(scope, maneuver, aim), maneuver, verdict));
  // A reaction never sets off another, so every turn ends.
  if (battle.book.reacts && maneuver.hostile && !maneuver.on)
    blow.triggers = !lands(verdict) ? ON_A_MISS : blow.harm ? ON_A_WOUND : NO_TRIGGERS;
  return blow;
}

/** Rolls a clash in plain sight: the screen shows both fighters' dice. */
function watchedClash(
  battle: Battle,
  scope: Scope,
  pair: [Seat, Seat],
  maneuver: Maneuver,
  answer: Maneuver | undefined,
): Aim {
  const rolls: { faces: number[]; sides: number }[] = [];
  const emit = (event: Event): void => {
    const dice =
      event.type === 'sum' &&
      event.sum.row === 'roll' &&
      event.sum.terms.flatMap((term) => (typeof term === 'object' && 'dice' in term ? term : []));
    if (dice) rolls.push({ faces: dice.flatMap(({ faces }) => faces), sides: dice[0]?.sides || 6 });
    battle.emit?.(event);
  };
  const aim = rollAim({ emit }, scope, maneuver, answer);
  const totals: [number, number] = [aim.roll, aim.against];
  const won = [lands(aim.verdict), answer ? lands(aim.answer) : aim.verdict === 'miss'];
  battle.state.clash = {
    key: (battle.state.clash?.key ?? 0) + 1,
    sides: pair.map((seat, place) => ({
      seat,
      ...(rolls[place] ?? { faces: [], sides: 6 }),
      total: totals[place],
      won: won[place],
    })),
  };
  battle.emit?.({ type: 'clash', actor: pair[0], target: pair[1], totals });
  return aim;
}

/** Rolls a blow, and the answer to it if there is one. Nothing is applied yet. `provoked` is the harm that a reaction answers. */
export function strike(battle: Battle, actor: Seat, aimedAt: Seat, maneuver: Maneuver, provoked: number = 0): Blow[] {
  const { book, state, emit } = battle;
  const mayBeCovered = maneuver.target === 'foe' || maneuver.target === 'random-foe';
  const target = mayBeCovered && !maneuver.on ? coverFor(book, state, aimedAt) : aimedAt;
  if (target !== aimedAt) emit?.({ type: 'covers', actor: target, target: aimedAt });
  const own = scopeIn(battle, actor, target);
  own.damage = provoked;
  const answer = answerOf(book, state, actor, target, maneuver);
  const aim =
    emit && maneuver.opposed
      ? watchedClash(battle, own, [actor, target], maneuver, answer)
      : rollAim(battle, own, maneuver, answer);
  if (!answer) return [blowOf(battle, own, [actor, target], maneuver, aim)];

  state.answered = [...state.answered, target];
  pay(battle, target, answer);
  const theirs = { verdict: aim.answer, roll: aim.against, against: aim.roll };
  const blows: Blow[] = [];
  // Losing a clash is told by the blow that wins it.
  if (lands(aim.verdict) || !lands(aim.answer)) blows.push(blowOf(battle, own, [actor, target], maneuver, aim));
  else state.fighters[actor].streak = 0;
  if (lands(aim.answer)) blows.push(blowOf(battle, scopeIn(battle, target, actor), [target, actor], answer, theirs));
  else state.fighters[target].streak = 0;
  return blows;
}

function wound(battle: Battle, scope: Scope, blow: Blow, maneuver: Maneuver): number {
  const { book, state, emit } = battle;
  const { actor, target, verdict, harm } = blow;
  const fighter = state.fighters[target];
  const hit = lands(verdict);
  const affinity = hit ? affinityTo(scope, maneuver.type) : undefined;
  const damage = hit ? afterAffinity(harm, affinity) : 0;
  const lost = Math.min(damage, fighter.pools[HEALTH]);
  if (lost) setPool(battle, target, HEALTH, fighter.pools[HEALTH] - lost);
  emit?.({
    type: 'blow',
    actor,
    target,
    maneuver: maneuver.id,
    verdict,
    hit,
    critical: verdict === 'critical',
    damage,
    harm,
    ...(affinity && { affinity }),
    health: fighter.pools[HEALTH],
    maximum: maximumIn(book, state, fighter),
  });
  if (lost) afterHurt(battle, target, actor, maneuver.id);
  return lost;
}

/** Applies a blow that nobody can now react to. */
export function land(battle: Battle, blow: Blow): void {
  const { book, state } = battle;
  const { actor, target, verdict } = blow;
  const maneuver = maneuverNamed(book, blow.maneuver);
  const striker = state.fighters[actor];
  const scope = withFacts(scopeIn(battle, actor, target), maneuver, blow);
  const lost = maneuver.hostile || maneuver.damage ? wound(battle, scope, blow, maneuver) : 0;
  scope.damage = lost;
  if (maneuver.hostile) striker.streak = lands(verdict) ? striker.streak + 1 : 0;
  if (maneuver.opposed) state.fighters[target].streak = 0;
  if (maneuver.drain && lost && isStanding(striker)) {
    changePool(battle, actor, HEALTH, Math.floor((lost * maneuver.drain) / 100), {
      actor,
      maneuver: maneuver.id,
      how: 'drain',
    });
  }
  if (state.ending) return;
  if (lands(verdict) && maneuver.hasEffects) {
    const how = { resisted: verdict === 'saved', revives: maneuver.target === 'fallen-ally' };
    applyEffects(battle, scope, [actor, target], maneuver, { actor, maneuver: maneuver.id }, how);
  }
  const backlash =
    maneuver.backlash && !state.ending && isStanding(striker) ? work(battle, 'backlash', maneuver.backlash, scope) : 0;
  if (backlash > 0)
    changePool(battle, actor, HEALTH, -backlash, { actor: target, maneuver: maneuver.id, how: 'backlash' });
}
