/** One blow, as it is rolled. */
import type { CharacterEvent } from '../../../character/events';
import { scopeIn } from '../../../character/scope';
import { affinityTo, isAlert, workingStatuses } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import type { Aim, Battle, BattleScope, Maneuver, Rulebook } from '../rulebook';
import type { Blow, State, Trigger } from '../types';
import { lands, rollAim, rollHarm, withBlowFacts } from './roll-blow';
import { pay, repertoire, usableOn } from './usable';

export const NO_TRIGGERS: readonly Trigger[] = [];
export const ON_A_WOUND: readonly Trigger[] = ['wounds', 'wounded'];

/** A reaction never sets off another, so every turn ends. */
export const triggersReactions = ({ reacts }: Rulebook, { hostile, on }: Maneuver): boolean => reacts && hostile && !on;

/** Who takes a maneuver that is aimed at this fighter: they do, unless an ally covers them. */
export function receiverOf(book: Rulebook, state: State, { target, on }: Maneuver, aimedAt: Seat): Seat {
  if (on || (target !== 'foe' && target !== 'random-foe')) return aimedAt;
  const { fighters } = state;
  for (let seat = 0; seat < fighters.length; seat++) {
    const ally = fighters[seat];
    if (!ally.statuses.length || ally.side !== fighters[aimedAt].side) continue;
    if (workingStatuses(book, state, ally).some(([{ covers }]) => covers) && isAlert(book, state, ally)) return seat;
  }
  return aimedAt;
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
  scope: BattleScope,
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
    stage: 'before',
    lost: 0,
    triggers: NO_TRIGGERS,
  };
  if (lands(verdict))
    ({ damage: blow.damage, harm: blow.harm } = rollHarm(
      battle,
      withBlowFacts(scope, maneuver, aim),
      maneuver,
      verdict,
    ));
  if (blow.harm && triggersReactions(battle.book, maneuver) && affinityTo(scope, maneuver.type) !== 'immune')
    blow.triggers = ON_A_WOUND;
  return blow;
}

/** Rolls a clash, and keeps both fighters' dice for the screen. */
function rollShownClash(
  battle: Battle,
  scope: BattleScope,
  pair: [Seat, Seat],
  maneuver: Maneuver,
  answer: Maneuver | undefined,
): Aim {
  const rolls: { faces: number[]; sides: number }[] = [];
  const emit = (event: CharacterEvent): void => {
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
  const answer = answerOf(book, state, actor, target, maneuver);
  const aim =
    emit && maneuver.opposed
      ? rollShownClash(battle, own, [actor, target], maneuver, answer)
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
