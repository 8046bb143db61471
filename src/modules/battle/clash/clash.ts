/** A blow for which both fighters roll. */
import type { CharacterEvent } from '../../../character/events';
import { scopeIn } from '../../../character/scope';
import { workingStatuses } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import type { Reveal } from '../../../kernel/screen';
import type { Aim, Battle, BattleScope, Maneuver, Rulebook } from '../rulebook';
import { lands, rollAim } from '../turn/roll-blow';
import { blowOf } from '../turn/strike';
import { pay, repertoire, usableOn } from '../turn/usable';
import type { Blow, State } from '../types';

/** In a clash, a foe who has yet to act answers with their first attack. Anyone else can only parry. */
export function answerInClash(book: Rulebook, state: State, target: Seat, maneuver: Maneuver): Maneuver | undefined {
  const foe = state.fighters[target];
  if (!book.clash || maneuver.on || maneuver.target !== 'foe' || !foe.side) return undefined;
  if (!state.queue.includes(target) || state.answered.includes(target) || foe.windup) return undefined;
  if (foe.statuses.length && workingStatuses(book, state, foe).some(([{ skip }]) => skip)) return undefined;
  const first = repertoire(book, state, foe).find((own) => usableOn(book, state, foe, own).length);
  // Nor can one answer who is about to run, or who cannot reach the attacker.
  const attacker = state.fighters[state.queue[0]];
  if (book.field.some((rule) => rule.isLeaving?.(book, state, foe) || rule.shelters?.(state, attacker, first)))
    return undefined;
  return first?.opposed && first.target === 'foe' && !first.windup ? first : undefined;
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

export function strikeInClash(
  battle: Battle,
  own: BattleScope,
  [actor, target]: [Seat, Seat],
  maneuver: Maneuver,
): Blow[] {
  const { book, state, emit } = battle;
  const answer = answerInClash(book, state, target, maneuver);
  const aim = emit
    ? rollShownClash(battle, own, [actor, target], maneuver, answer)
    : rollAim(battle, own, maneuver, answer);
  if (!answer) return [blowOf(battle, own, actor, target, maneuver, aim)];

  state.answered = [...state.answered, target];
  pay(battle, target, answer);
  const theirs = { verdict: aim.answer, roll: aim.against, against: aim.roll };
  const blows: Blow[] = [];
  // Losing a clash is told by the blow that wins it.
  if (lands(aim.verdict) || !lands(aim.answer)) blows.push(blowOf(battle, own, actor, target, maneuver, aim));
  else state.fighters[actor].streak = 0;
  if (lands(aim.answer)) blows.push(blowOf(battle, scopeIn(battle, target, actor), target, actor, answer, theirs));
  else state.fighters[target].streak = 0;
  return blows;
}

export function revealOf({ clash }: State): Reveal | undefined {
  return (
    clash && {
      key: clash.key,
      sides: clash.sides.map(({ seat, faces, sides, total, won }) => ({
        seat,
        dice: faces.map((face) => ({ face, sides })),
        label: String(total),
        won,
      })),
    }
  );
}
