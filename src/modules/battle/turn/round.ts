/** Whose turn it is, and how turns, rounds and the battle end. */
import { loseStatuses } from '../../../character/change';
import { countStanding, HEALTH, isRemaining, isStanding } from '../../../character/character';
import type { Scope } from '../../../character/rules';
import { evaluate, scopeIn, scopeOf } from '../../../character/scope';
import { statusNamed } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import type { Battle, Rulebook } from '../rulebook';
import type { Battler, State } from '../types';
import { anyFoeOf } from './battle-scene';
import { NOTHING } from './enter';

const NOBODY: readonly Seat[] = [];

/** `scope` can be one that was made for another fighter, which saves making it again. */
export function rankOf(
  book: Rulebook,
  state: State,
  fighter: Battler,
  scope: Scope = scopeOf(book, state, fighter),
): number {
  scope.actor = scope.target = fighter;
  scope.kept = fighter.kept.order;
  return book.order.run(scope);
}

/** Those standing, in the order in which they would act in a round that began now. */
export function turnOrder(book: Rulebook, state: State): Seat[] {
  const { fighters } = state;
  // In a clash the reader's side chooses, and the other answers.
  const leading = (state.turns === 0 ? book.config.first : null) ?? (book.clash ? 0 : null);
  const order: Seat[] = [];
  const ranks = new Array<number>(fighters.length);
  const scope = scopeOf(book, state, fighters[0]);
  for (let seat = 0; seat < fighters.length; seat++) {
    const fighter = fighters[seat];
    if (!isStanding(fighter)) continue;
    ranks[seat] = rankOf(book, state, fighter, scope) + (fighter.side === leading ? 1e10 : 0);
    let place = order.push(seat) - 1;
    for (; place > 0 && ranks[order[place - 1]] < ranks[seat]; place--) order[place] = order[place - 1];
    order[place] = seat;
  }
  return order;
}

export function settle(battle: Battle): void {
  for (const rule of battle.book.field) rule.settle?.(battle);
}

export function beginRound(battle: Battle): void {
  const { book, state, emit } = battle;
  const next =
    book.config.together || countStanding(state, 1)
      ? -1
      : state.fighters.findIndex(({ presence, pools }) => presence === 'waiting' && pools[HEALTH] > 0);
  if (next >= 0) {
    state.fighters[next].presence = 'in';
    emit?.({ type: 'steps-in', actor: next, target: anyFoeOf(state, next) });
  }
  settle(battle);
  if (!state.ending) state.queue = turnOrder(book, state);
}

/** Once the fight is decided, only a status that would outlast it ends. */
export function endStatuses(battle: Battle, seat: Seat, ids: readonly string[]): void {
  loseStatuses(battle, seat, (id) => ids.includes(id) && (!battle.state.ending || statusNamed(battle.book, id).lasts));
}

function countStatusesDown(battle: Battle, seat: Seat, fighter: Battler): void {
  for (const { id, turns } of fighter.statuses) if (turns === 1) endStatuses(battle, seat, [id]);
  if (fighter.statuses.some(({ turns }) => turns > 1))
    fighter.statuses = fighter.statuses.map((active) =>
      active.turns > 1 ? { id: active.id, turns: active.turns - 1, stacks: active.stacks } : active,
    );
  for (const { id } of fighter.statuses) for (const each of battle.book.statusEffects[id]) each.onTurnEnd(battle, seat);
}

function coolDown(fighter: Battler): void {
  let cooling: Record<string, number> | undefined;
  for (const id in fighter.cooling) if (fighter.cooling[id] > 1) (cooling ??= {})[id] = fighter.cooling[id] - 1;
  fighter.cooling = cooling ?? NOTHING;
}

/** Passes over those at the head of the queue who can no longer act, and ends the round if that is all of them. */
export function moveOn(state: State, from: number): void {
  const { queue, fighters } = state;
  // With the present foe down, there is nothing to do until the next steps in.
  const paused = !countStanding(state, 1);
  let next = from;
  while (next < queue.length && (paused || !isStanding(fighters[queue[next]]))) next++;
  state.queue = next < queue.length ? queue.slice(next) : NOBODY;
  state.opened = false;
  state.action = null;
  if (state.queue.length) return;
  state.answered = NOBODY;
  state.turns++;
}

export function endTurn(battle: Battle): void {
  const { state } = battle;
  const seat = state.queue[0];
  const fighter = state.fighters[seat];
  state.taken++;
  if (isRemaining(fighter)) {
    if (fighter.statuses.length) countStatusesDown(battle, seat, fighter);
    if (fighter.cooling !== NOTHING) coolDown(fighter);
  }
  settle(battle);
  if (!state.ending) moveOn(state, 1);
}

function rollDrops(battle: Battle): void {
  const { book, state, emit } = battle;
  const totals = new Map<string, number>();
  state.fighters.forEach(({ kind, pools }, seat) => {
    for (const { variable, amount } of pools[HEALTH] > 0 ? [] : book.kinds[kind].drops) {
      totals.set(variable, (totals.get(variable) ?? 0) + evaluate(battle, 'drops', amount, scopeIn(battle, seat)));
    }
  });
  state.spoils = [...totals].flatMap(([variable, amount]) => (amount ? { variable, amount } : []));
  for (const adds of state.spoils) emit?.({ type: 'drop', adds });
}

/** Closes a battle that has been decided. Drops change nothing in it, so simulation rolls none. */
export function closeBattle(battle: Battle): void {
  const { state } = battle;
  if (!state.ending || state.ending.settled) return;
  const { side, reason } = state.ending;
  state.ending = { side, reason, settled: true };
  if (state.queue.length) moveOn(state, state.queue.length);
  if (battle.emit && side === 0) rollDrops(battle);
}
