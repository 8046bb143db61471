/** Shows a move one action at a time. The move has been settled and saved, so this is only a view of it. */
import type { Card, Screen } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { afterPaint, setAttributes } from '../dom';
import type { Action, FightPage, Showing } from '../fight-page';
import type { Log } from '../log';
import { actorsIn } from './acting';
import { holdChoices, lendRoomTo, releaseChoices } from './choices-room';
import { cuesOf, soundsOf, strikesOf } from './cues';

const ACTION_MS = 660;
/** A sentence of more letters than this is given longer, up to a limit. */
const SHORT_SENTENCE = 50;
const LETTER_MS = 16;
const LONGEST_MS = 2400;
/** From the start of an action to its blow. */
const IMPACT_MS = 260;
const FAST_SHARE = 0.45;
/**
 * The choices are back for this long before they work. Nobody reacts sooner, so a tap in that time was meant for the
 * showing, and must not play a turn.
 */
const REACTION_MS = 220;

const finishers = new WeakMap<Element, () => void>();

/** Ends the showing that is under way in a fight. */
export const finishShowing = (root: Element): void => finishers.get(root)?.();

export interface Player {
  /** Call it with a page that has news, before that is drawn. */
  play(before: FightPage, page: FightPage): void;
  isPlaying(): boolean;
  /** The page with its fighters as they stand at this point of the showing. */
  asShown(page: FightPage): FightPage;
}

/** A screen reader is given each meter as it will end, and the aim stays where a script can press it. */
function cardAsShown(settled: Card, shown: Card | undefined): Card {
  if (!shown) return { ...settled, turn: undefined, awaited: true };
  const [first, ...others] = shown.meters;
  return {
    ...shown,
    target: settled.target,
    meters: first ? [{ ...first, settled: settled.meters[0] }, ...others] : [],
  };
}

/** The cards that the last player saw may hold their secrets, so ahead of a handover only the meters are kept. */
function openingScreen({ screen }: FightPage, page: FightPage): Screen {
  if (!page.handover) return screen;
  const cards = screen.cards.map(({ meters, out }, seat) => ({ ...page.screen.cards[seat], meters, out }));
  return { ...screen, cards };
}

function endingSounds({ ending, screen }: FightPage, { steps }: Showing): string[] {
  const hasLevelled =
    (ending && screen.growth?.length) || steps.some(({ moments }) => moments.some(({ name }) => name === 'level'));
  return [...(ending && ending.verdict !== 'draw' ? [ending.verdict] : []), ...(hasLevelled ? ['level'] : [])];
}

export function createPlayer(root: HTMLElement, log: Log, say: Say, redraw: () => void): Player {
  const actors = actorsIn(root, say);
  let shown: Screen | undefined;
  let toolsBefore: Action[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the showings, so that what waits for a paint can tell that its own is over. */
  let serial = 0;

  function after(delay: number, task: () => void): void {
    timer = setTimeout(() => (root.isConnected ? task() : stop()), delay);
  }

  function whenPainted(task: () => void): void {
    const own = serial;
    afterPaint(() => own === serial && task());
  }

  function release(): void {
    shown = undefined;
    log.showUpTo();
    actors.spotlight();
    releaseChoices(root);
  }

  function stop(): void {
    serial++;
    clearTimeout(timer);
    release();
    setAttributes(root, { 'data-showing': false });
  }

  function playAtOnce(before: Screen, page: FightPage, showing: Showing): void {
    const { steps, play } = showing;
    whenPainted(() => {
      const cues = cuesOf(
        before.cards,
        page.screen.cards,
        steps.slice(-page.people.length).flatMap(({ moments }) => moments),
      );
      actors.land([], cues);
      for (const sound of [...soundsOf(cues, steps[0]?.deeds), ...endingSounds(page, showing)]) play?.(sound);
    });
  }

  function playInTurn(first: Screen, page: FightPage, showing: Showing): void {
    const { steps, pace, play } = showing;
    const share = pace === 'fast' ? FAST_SHARE : 1;
    const impact = IMPACT_MS * share;

    function settle(): void {
      if (!shown) return;
      release();
      redraw();
      for (const sound of endingSounds(page, showing)) play?.(sound);
    }

    function begin(place: number, before: Screen): void {
      const step = steps[place];
      const entry = log.showUpTo(step.entry);
      const lines = entry?.querySelectorAll(':scope>:not(.hm-dice)') ?? [];
      const count = [...lines].reduce((sum, { textContent }) => sum + textContent.length, 0);
      const length = share * Math.min(LONGEST_MS, ACTION_MS + Math.max(0, count - SHORT_SENTENCE) * LETTER_MS);
      const isLast = place === steps.length - 1;
      const strikes = strikesOf(step);
      const actor = strikes[0]?.actor ?? step.moments[0]?.actor;
      const isOneByOne = first.cards.some(({ turn }) => turn) && actor !== undefined;
      const marked = (cards: Card[]): Card[] =>
        isOneByOne
          ? cards.map((card, seat) => ({
              ...card,
              place: before.cards[seat]?.place,
              turn: seat === actor ? 'now' : undefined,
            }))
          : cards;
      shown = { ...before, cards: marked(before.cards) };
      if (place) redraw();
      whenPainted(() => {
        const next = step.screen?.() ?? (isLast ? page.screen : before);
        const cues = cuesOf(before.cards, next.cards, step.moments);
        const seats = [...strikes.flatMap(({ actor, target }) => [actor, target]), ...cues.map(({ seat }) => seat)];
        if (entry) lendRoomTo(entry, root);
        actors.strike(strikes, impact, ACTION_MS * share);
        actors.spotlight(actor === undefined ? undefined : [actor, ...seats]);
        after(impact, () => {
          shown = { ...before, cards: marked(next.cards), room: next.room, reveal: next.reveal };
          redraw();
          actors.land(strikes, cues, isLast ? undefined : length - impact / 4);
          for (const sound of soundsOf(cues, step.deeds)) play?.(sound);
          if (!isLast) return after(length - impact, () => begin(place + 1, next));
          after(Math.max(0, length - impact - (page.ending ? 0 : REACTION_MS)), () => {
            settle();
            after(REACTION_MS, stop);
          });
        });
      });
    }

    finishers.set(root, () => {
      actors.clear();
      settle();
      stop();
    });
    holdChoices(root);
    setAttributes(root, { 'data-showing': true });
    begin(0, first);
  }

  return {
    isPlaying: () => !!shown,
    asShown(page) {
      if (!shown) return page;
      const { status, room, reveal, goal, cards: earlier } = shown;
      const cards = page.screen.cards.map((card, seat) => cardAsShown(card, earlier[seat]));
      // Give up would go before the last blow had been seen.
      const tools = [
        ...page.tools,
        ...toolsBefore.filter(({ id }) => page.ending && !page.tools.some((tool) => tool.id === id)),
      ];
      return { ...page, isActing: true, tools, screen: { ...page.screen, status, room, reveal, goal, cards } };
    },
    play(before, page) {
      const { showing } = page;
      stop();
      // Where nothing is drawn, there is nothing to watch.
      if (!showing || !root.animate) return;
      toolsBefore = before.tools;
      actors.clear();
      showing.play?.();
      // An entry may have been muted, or have passed out of a long log.
      const steps = showing.steps.filter(({ entry }) => page.log.some(({ key }) => key === entry));
      if (showing.pace === 'instant' || !steps.some(({ screen }) => screen)) playAtOnce(before.screen, page, showing);
      else playInTurn(openingScreen(before, page), page, { ...showing, steps });
    },
  };
}
