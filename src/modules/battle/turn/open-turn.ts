/** The start of a turn, before its fighter may choose. */
import { changePool, hurt } from '../../../character/change';
import { amountIn, HEALTH, isStanding } from '../../../character/character';
import type { Formula } from '../../../character/rules';
import { evaluateAmount, happens, scopeIn } from '../../../character/scope';
import { affinityTo, damageAfterAffinity, maximumIn, statusNamed, workingStatuses } from '../../../character/stats';
import { draw } from '../../../formula/distribution';
import type { Seat } from '../../../kernel/fighter';
import type { Battle, Rulebook } from '../rulebook';
import type { State } from '../types';
import { beginAction, continueAction } from './act';
import { endTurn } from './round';
import { maneuverNamed } from './usable';

/** Whether anything can happen to the next fighter before they choose. */
export function needsOpening(book: Rulebook, state: State): boolean {
  if (state.opened) return false;
  const seat = state.queue[0];
  const { statuses, windup, counters } = state.fighters[seat];
  if (windup || state.answered.includes(seat)) return true;
  for (const { effect } of counters) if (book.counters[effect].onTurnStart) return true;
  for (const { id } of statuses) {
    const { damage, heal, skip } = statusNamed(book, id);
    if (damage || heal || skip) return true;
  }
  return false;
}

function tickStatuses(battle: Battle, seat: Seat): void {
  const { book, state } = battle;
  const fighter = state.fighters[seat];
  for (const [{ id, damage, type, heal }, { stacks }] of workingStatuses(book, state, fighter)) {
    const cause = { status: id };
    const rolled = (row: string, formula: Formula): number =>
      stacks * evaluateAmount(battle, row, formula, scopeIn(battle, seat));
    if (damage && isStanding(fighter))
      hurt(battle, seat, damageAfterAffinity(rolled('damage', damage), affinityTo(scopeIn(battle, seat), type)), cause);
    if (heal && isStanding(fighter) && amountIn(book, fighter) < maximumIn(book, state, fighter))
      changePool(battle, seat, HEALTH, rolled('heal', heal), cause);
  }
}

function losesTurn(battle: Battle, seat: Seat): boolean {
  const { book, state, emit } = battle;
  const fighter = state.fighters[seat];
  for (const [{ id, skip }] of workingStatuses(book, state, fighter)) {
    if (!skip || !happens(battle, 'skip', seat, draw(skip, scopeIn(battle, seat)))) continue;
    emit?.({ type: 'skips', actor: seat, target: seat, status: id });
    if (fighter.windup) emit?.({ type: 'foiled', actor: seat, maneuver: fighter.windup.maneuver });
    fighter.windup = null;
    return true;
  }
  return false;
}

export function openTurn(battle: Battle): void {
  const { book, state, emit } = battle;
  const seat = state.queue[0];
  const fighter = state.fighters[seat];
  state.opened = true;
  for (const counter of fighter.counters) book.counters[counter.effect].onTurnStart?.(battle, seat, counter);
  tickStatuses(battle, seat);
  // One who has answered a clash has had their action.
  if (!isStanding(fighter) || state.answered.includes(seat) || losesTurn(battle, seat)) return endTurn(battle);
  const { windup } = fighter;
  if (!windup) return;
  const left = windup.left - 1;
  fighter.windup = left ? { ...windup, left } : null;
  if (!left)
    return continueAction(battle, beginAction(battle, seat, maneuverNamed(book, windup.maneuver), windup.target, true));
  emit?.({ type: 'windup', actor: seat, target: windup.target, maneuver: windup.maneuver, turns: left });
  endTurn(battle);
}
