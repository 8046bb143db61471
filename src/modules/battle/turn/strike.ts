/** One blow, as it is rolled. */
import { scopeIn } from '../../../character/scope';
import { affinityTo, isAlert, workingStatuses } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import { PARTS } from '../parts';
import type { Aim, Battle, BattleScope, Maneuver, Rulebook } from '../rulebook';
import type { Blow, State, Trigger } from '../types';
import { lands, NO_HARM, rollAim, rollHarm, withBlowFacts } from './roll-blow';

export const NO_TRIGGERS: readonly Trigger[] = [];
export const ON_A_WOUND: readonly Trigger[] = ['wounds', 'wounded'];

/** A reaction never sets off another, so every turn ends. */
export const triggersReactions = ({ reacts }: Rulebook, { hostile, on }: Maneuver): boolean => reacts && hostile && !on;

/** Who takes a maneuver that is aimed at this fighter: they do, unless an ally covers them. */
export function receiverOf(book: Rulebook, state: State, { target, on }: Maneuver, aimedAt: Seat): Seat {
  if (!book.covers || on || (target !== 'foe' && target !== 'random-foe')) return aimedAt;
  const { fighters } = state;
  for (let seat = 0; seat < fighters.length; seat++) {
    const ally = fighters[seat];
    if (!ally.statuses.length || ally.side !== fighters[aimedAt].side) continue;
    if (workingStatuses(book, state, ally).some(([{ covers }]) => covers) && isAlert(book, state, ally)) return seat;
  }
  return aimedAt;
}

/** The attack with which the target answers, where this is a clash that they may win. */
export const answerOf = (book: Rulebook, state: State, target: Seat, maneuver: Maneuver): Maneuver | undefined =>
  maneuver.opposed ? PARTS.clash?.answer(book, state, target, maneuver) : undefined;

export function blowOf(
  battle: Battle,
  scope: BattleScope,
  actor: Seat,
  target: Seat,
  maneuver: Maneuver,
  aim: Omit<Aim, 'answer'>,
): Blow {
  const { verdict, roll, against } = aim;
  const { damage, harm } = lands(verdict)
    ? rollHarm(battle, withBlowFacts(scope, maneuver, aim), maneuver, verdict)
    : NO_HARM;
  const isOpen = harm && triggersReactions(battle.book, maneuver) && affinityTo(scope, maneuver.type) !== 'immune';
  const triggers = isOpen ? ON_A_WOUND : NO_TRIGGERS;
  return {
    actor,
    target,
    maneuver: maneuver.id,
    verdict,
    roll,
    against,
    damage,
    harm,
    stage: 'before',
    lost: 0,
    triggers,
  };
}

/** Rolls a blow, and the answer to it if there is one. Nothing is applied yet. `answeredHarm` is the harm that a reaction answers. */
export function strike(
  battle: Battle,
  actor: Seat,
  aimedAt: Seat,
  maneuver: Maneuver,
  answeredHarm: number = 0,
): Blow[] {
  const { book, state, emit } = battle;
  const target = receiverOf(book, state, maneuver, aimedAt);
  if (target !== aimedAt) emit?.({ type: 'covers', actor: target, target: aimedAt });
  const own = scopeIn(battle, actor, target);
  own.damage = answeredHarm;
  if (maneuver.opposed && PARTS.clash) return PARTS.clash.strike(battle, own, [actor, target], maneuver);
  return [blowOf(battle, own, actor, target, maneuver, rollAim(battle, own, maneuver))];
}
