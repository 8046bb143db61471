import { isStanding } from '../../character/character';
import type { Dice } from '../../kernel/dice';
import type { Emit } from '../../kernel/fight';
import { rulebookOf } from './definitions/compile-rulebook';
import type { BattleEvent } from './events';
import { choiceIn, options } from './options';
import { PARTS } from './parts';
import type { Battle } from './rulebook';
import { continueAction, flee, FLEE, use } from './turn/act';
import { anyFoeOf, BattleScene } from './turn/battle-scene';
import { needsOpening, openTurn } from './turn/open-turn';
import { withPhaseEvents } from './turn/phases';
import { beginRound, closeBattle, endTurn, moveOn, settle } from './turn/round';
import { repertoire } from './turn/usable';
import type { Config, State } from './types';

function takeTurn(battle: Battle, seat: number, option: string): void {
  const { book, state, emit } = battle;
  state.opened = true;
  if (option === FLEE) return flee(battle, seat);
  for (const rule of book.field) if (rule.take?.(battle, seat, option)) return endTurn(battle);
  // Options are registered as they are offered, which a fight that was just loaded has yet to do.
  const choice = choiceIn(book, option) ?? (options(book.config, state, seat), choiceIn(book, option));
  if (choice) return use(battle, seat, choice.maneuver, choice.target);
  // One who has no maneuvers at all is not meant to act, so their waiting is not logged.
  if (repertoire(book, state, state.fighters[seat]).length)
    emit?.({ type: 'wait', actor: seat, target: anyFoeOf(state, seat) });
  endTurn(battle);
}

/** One step: the start of a round, the start of a turn, a maneuver, or the answer to a reaction. */
export function step(battle: Battle, choices: readonly string[]): void {
  const { book, state, emit } = battle;
  const { action, queue } = state;
  const seat = queue[0];
  if (state.ending) return closeBattle(battle);
  if (action) {
    const option = choices.find(Boolean);
    if (option) PARTS.reactions?.answer(battle, action, choiceIn(book, option)?.maneuver);
    else continueAction(battle, action);
  } else if (!queue.length) beginRound(battle);
  else if (!isStanding(state.fighters[seat])) {
    settle(battle);
    moveOn(state, 0);
  } else {
    if (emit && !state.opened && !state.answered.includes(seat)) emit({ type: 'turn', actor: seat, target: seat });
    if (needsOpening(book, state)) openTurn(battle);
    else takeTurn(battle, seat, choices[seat]);
  }
  closeBattle(battle);
}

const stepAloud = (battle: Battle, choices: readonly string[]): void =>
  withPhaseEvents(battle, () => step(battle, choices));

export function resolve(
  config: Config,
  state: State,
  choices: readonly string[],
  dice: Dice,
  emit?: Emit<BattleEvent>,
): void {
  const battle = new BattleScene(rulebookOf(config), state, dice, emit);
  if (emit) stepAloud(battle, choices);
  else step(battle, choices);
}
