import type { Seat } from '../../../kernel/fighter';
import { signed } from '../../../kernel/notation';
import type { Card, Reveal, Screen, Telling } from '../../../kernel/screen';
import { startSentence } from '../../../kernel/words';
import { rulebookOf } from '../definitions/compile-rulebook';
import { choiceIn } from '../options';
import type { Rulebook } from '../rulebook';
import { HEALTH, isStanding } from '../stats';
import { fullness } from '../tactics/aim';
import { damageOf } from '../turn/land';
import { turnOrder } from '../turn/round';
import { isAimed, partiesTo } from '../turn/usable';
import type { State, View } from '../types';
import { cardOf } from './card';
import { choicesOf, type Chooser } from './choices';
import { Voice } from './voice';

/** The reader's pick; or else the foe they last went for, the weakest foe, or the most hurt ally. */
function picker(book: Rulebook, state: State, seat: Seat, draft: readonly string[]): Chooser['pick'] {
  const { side, lastTarget } = state.fighters[seat];
  const need = (target: Seat): number =>
    state.fighters[target].side === side ? fullness(book, state, target) : state.fighters[target].pools[HEALTH];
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

function promptOf(book: Rulebook, state: State, voice: Voice): string {
  const blow = state.action?.blows[0];
  const [acting = 0] = state.queue;
  if (!blow?.triggers.length)
    return voice.isReader(acting)
      ? voice.say('prompt.you')
      : startSentence(voice.say('prompt.turn', { name: voice.name(acting) }));
  const [seat, other] = partiesTo(blow, blow.triggers[0]);
  return voice.say(blow.stage === 'after' ? 'prompt.missed' : `prompt.${blow.triggers[0]}`, {
    name: voice.name(seat),
    target: voice.object(other),
    amount: damageOf(book, state, blow, blow.harm),
  });
}

function revealOf({ clash }: State): Reveal | undefined {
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

export function present(
  { config, state, seat }: View,
  legal: readonly string[],
  telling: Telling,
  draft: readonly string[],
): Screen {
  const book = rulebookOf(config);
  const voice = new Voice(config, telling);
  const cards = state.fighters.map((fighter): Card => ({ ...cardOf(book, state, fighter, voice), side: fighter.side }));
  const due = state.queue.filter((each) => isStanding(state.fighters[each]) && !state.answered.includes(each));
  const [now, next] = state.ending ? [] : [...due, ...turnOrder(book, { ...state, turns: state.turns + due.length })];
  // In a clash a foe answers each blow, so is not waiting for a turn.
  if (next !== undefined && !(book.clash && state.fighters[next].side)) cards[next].turn = 'next';
  if (now !== undefined) cards[now].turn = 'now';

  const pick = picker(book, state, seat ?? 0, draft);
  const choices = seat !== null && legal.length ? choicesOf({ book, state, seat, voice, pick }, legal) : [];
  const aimed = legal
    .flatMap((option) => choiceIn(book, option) ?? [])
    .filter(({ maneuver }) => isAimed(maneuver) && !maneuver.on);
  markTargets(
    cards,
    aimed.map(({ target }) => target),
    pick,
    draft,
  );
  return {
    status: voice.say('round', { round: state.ending ? state.turns || 1 : state.turns + 1 }),
    cards,
    reveal: revealOf(state),
    prompt: promptOf(book, state, voice),
    choices,
    spoils: state.spoils?.map(({ variable, amount }) =>
      voice.say('spoils', { name: voice.variable(variable), amount: signed(amount) }),
    ),
  };
}
