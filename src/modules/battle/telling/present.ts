import { characterCard } from '../../../character/card';
import { HEALTH, isStanding } from '../../../character/character';
import { maximumIn } from '../../../character/stats';
import type { Seat } from '../../../kernel/fighter';
import { LIMITS } from '../../../kernel/limits';
import { signed } from '../../../kernel/notation';
import type { Card, Screen, Telling } from '../../../kernel/screen';
import { startSentence } from '../../../kernel/words';
import { rulebookOf } from '../definitions/compile-rulebook';
import { choiceIn } from '../options';
import { PARTS } from '../parts';
import type { Rulebook } from '../rulebook';
import { turnOrder } from '../turn/round';
import { isAimed } from '../turn/usable';
import type { Battler, State, View } from '../types';
import { BattleWording } from './battle-wording';
import { choicesOf } from './choices';
import type { Chooser } from './chooser';

/** The reader's pick; or else the foe they last went for, the weakest foe in reach, or the most hurt ally. */
function picker(book: Rulebook, state: State, seat: Seat, draft: readonly string[]): Chooser['pick'] {
  const { side, lastTarget } = state.fighters[seat];
  const need = (target: Seat): number => {
    const fighter = state.fighters[target];
    if (fighter.side === side) return healthShare(book, state, target);
    return fighter.pools[HEALTH] + (book.field.some((rule) => rule.shelters?.(state, fighter)) ? LIMITS.figure : 0);
  };
  return (targets, fitting = targets) =>
    targets.find((target) => draft.includes(String(target))) ??
    fitting.find((target) => target === lastTarget) ??
    fitting.reduce((best, target) => (need(target) < need(best) ? target : best));
}

/** Makes a button of each card that can be aimed at, on a side where there is a choice. */
function markTargets(cards: Card[], aimedAt: Seat[], pick: (targets: Seat[]) => Seat, draft: readonly string[]): void {
  for (const side of [0, 1]) {
    const targets = [...new Set(aimedAt)].filter((seat) => cards[seat].side === side);
    if (targets.length < 2) continue;
    const others = draft.filter((picked) => cards[Number(picked)]?.side !== side);
    for (const seat of targets)
      cards[seat].target = { picked: seat === pick(targets), draft: [...others, String(seat)] };
  }
}

function promptOf(book: Rulebook, state: State, wording: BattleWording): string {
  const blow = state.action?.blows[0];
  const [acting = 0] = state.queue;
  if (blow?.triggers.length && PARTS.reactions) return PARTS.reactions.prompt(book, state, blow, wording);
  return wording.isReader(acting)
    ? wording.say('prompt.you')
    : startSentence(wording.say('prompt.turn', { name: wording.name(acting) }));
}

export function battlerCard(book: Rulebook, state: State, fighter: Battler, wording: BattleWording): Card {
  const card = characterCard(book, state, fighter, wording);
  const { windup, presence, counters } = fighter;
  if (windup) card.effects?.push({ kind: 'windup', label: wording.maneuver(windup.maneuver), turns: windup.left });
  if (card.out) return card;
  if (presence !== 'in') return { ...card, absent: true, states: [wording.say(presence)] };
  return {
    ...card,
    states: counters.flatMap((counter) => book.counters[counter.effect].label(wording, counter) || []),
  };
}

export function present(
  { config, state, seat }: View,
  legal: readonly string[],
  telling: Telling,
  draft: readonly string[],
): Screen {
  const book = rulebookOf(config);
  const wording = new BattleWording(config, telling);
  const cards = state.fighters.map((fighter): Card => ({
    ...battlerCard(book, state, fighter, wording),
    side: fighter.side,
  }));
  const due = state.queue.filter((each) => isStanding(state.fighters[each]) && !state.answered.includes(each));
  const coming = state.ending ? [] : [...due, ...turnOrder(book, { ...state, turns: state.turns + due.length })];
  const [now, next] = coming;
  if (!book.clash) [...new Set(coming)].forEach((each, place) => (cards[each].place = place));
  // In a clash a foe answers each blow, so is not waiting for a turn.
  if (next !== undefined && !(book.clash && state.fighters[next].side)) cards[next].turn = 'next';
  if (now !== undefined) cards[now].turn = 'now';

  const pick = picker(book, state, seat ?? 0, draft);
  const choices = seat !== null && legal.length ? choicesOf({ book, state, seat, wording, pick }, legal) : [];
  const aimed = legal
    .flatMap((option) => choiceIn(book, option) ?? [])
    .filter(({ maneuver }) => isAimed(maneuver) && !maneuver.on);
  markTargets(
    cards,
    aimed.map(({ target }) => target),
    pick,
    draft,
  );
  const screen: Screen = {
    status: wording.say('round', { round: state.ending ? state.turns || 1 : state.turns + 1 }),
    cards,
    reveal: PARTS.clash?.reveal(state),
    prompt: promptOf(book, state, wording),
    choices,
    spoils: state.spoils?.map(({ variable, amount }) =>
      wording.say('spoils', { name: wording.variable(variable), amount: signed(amount) }),
    ),
  };
  for (const rule of book.field) rule.show?.(screen, book, state, wording, legal);
  return screen;
}

/** The share of their Health that a fighter has left. */
const healthShare = (book: Rulebook, state: State, seat: Seat): number =>
  state.fighters[seat].pools[HEALTH] / maximumIn(book, state, state.fighters[seat]);
