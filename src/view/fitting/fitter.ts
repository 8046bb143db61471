/** Keeps the latest facts and the next choices in view, in whatever space the fight has. */
import { h, mark } from '../dom';
import type { Log } from '../log';
import { groundOf } from './contrast';
import { measureSpace, type Space } from './space';
import { heightsOf, trim, untrim } from './trim';

/** What is given up for room, in order. The styles know each by name, in `data-without`. */
const SACRIFICES = ['air', 'stage', 'stats', 'hints', 'labels', 'size'];
/** The prose and the working outrank so many of those, as far as this share of the height. */
const PROSE_CLAIMS = { panel: { outranks: 2, share: 0.26 }, prose: { outranks: 4, share: 0.5 } };
/** Past this share, even the facts scroll. */
const FACTS_SHARE = 0.55;
/** The line that is kept free for the button which shows the rest. */
const MORE_TAB_PX = 15;

export interface Fitter {
  /** Belongs in the root, where it measures the window. */
  gauge: HTMLElement;
  /** Call it after each drawing. What was given up stays so, and the buttons stay put, until `layout` changes. */
  fit(layout: string, wholeLog: boolean): void;
  /** Whether some of the latest entries had to be left out. */
  isCut(): boolean;
  /** Scrolls no further than it must. */
  bringIntoView(): void;
}

export function createFitter(root: HTMLElement, main: HTMLElement, log: Log, onCut: () => void): Fitter {
  const gauge = h('i', { class: 'hm-gauge' });
  let space: Space | undefined;
  let given = 0;
  let layout = '';
  let wholeLog = false;
  let cut = false;

  const isProse = (): boolean => root.dataset.look === 'prose';
  const giveUp = (count: number): void => mark(root, { without: SACRIFICES.slice(0, (given = count)).join(' ') });

  /** The height that the log has, or in prose could have. Below what it needs, something else must go. */
  function logRoom({ height }: Space): number {
    const limit = isProse() ? height - toolRow() : parseFloat(getComputedStyle(main).minHeight);
    return log.element.offsetHeight + limit - main.offsetHeight;
  }

  const toolRow = (): number => parseFloat(getComputedStyle(main).scrollMarginBottom) || 0;

  function fitLog(space: Space): void {
    const { element } = log;
    const fresh = log.fresh();
    const { outranks, share } = PROSE_CLAIMS[isProse() ? 'prose' : 'panel'];
    untrim(element);
    element.style.minHeight = '';
    for (;;) {
      const { whole, facts: bare } = heightsOf(fresh);
      const room = logRoom(space);
      const facts = Math.min(whole, bare + (isProse() ? 0 : MORE_TAB_PX));
      // A panel makes that room from the start, so that a long line in mid-fight does not move the buttons.
      const claimed = isProse() || main.hasAttribute('data-menu') ? whole : Infinity;
      const wanted = given < outranks ? Math.min(claimed, space.height * share) : 0;
      const needed = Math.min(Math.max(facts, wanted), space.height * FACTS_SHARE);
      const overflows = room < element.offsetHeight - 1 && !isProse();
      if ((room < needed || overflows) && given < SACRIFICES.length && !wholeLog) {
        giveUp(given + 1);
        continue;
      }
      const height = Math.max(room, overflows ? element.offsetHeight : 0, needed);
      if (room < needed && !isProse()) element.style.minHeight = `${Math.ceil(height)}px`;
      const wasCut = cut;
      cut = whole > height + 1;
      if (cut && !wholeLog) trim(fresh, height - facts);
      if (cut !== wasCut) onCut();
      // The log rests at its end, so scrollTop counts down from 0.
      const top = wholeLog ? Math.min(0, height - whole) : 0;
      if (top || !cut || element.scrollTop) element.scrollTop = top;
      return;
    }
  }

  function measure(): void {
    if (!root.isConnected || !gauge.offsetHeight) return;
    const before = space;
    const { frame, height, shape } = (space = measureSpace(root, gauge.offsetHeight));
    if (frame && frame !== before?.frame) observer?.observe(frame);
    root.style.setProperty('--_space', `${height}px`);
    mark(root, { shape, narrow: root.clientWidth < 18 * parseFloat(getComputedStyle(root).fontSize) });
    if (!before) mark(root, groundOf(root));
    giveUp(0);
    fitLog(space);
  }

  let measured = '';
  function measureIfChanged(): void {
    if (space && !root.isConnected) return observer?.disconnect();
    const sizes = [gauge.offsetHeight, root.clientWidth, Math.min(space?.frame?.clientHeight ?? 0, gauge.offsetHeight)];
    if (String(sizes) !== measured) measure();
    measured = String(sizes);
  }

  // A change of size inside the observer's own callback would be reported as an error, so it waits for a frame.
  const later = (): void => void requestAnimationFrame(measureIfChanged);
  const observer = globalThis.ResizeObserver ? new ResizeObserver(later) : undefined;
  if (observer) {
    observer.observe(gauge);
    observer.observe(root);
    later();
  }

  return {
    gauge,
    isCut: () => cut,
    fit(nextLayout, whole) {
      if (nextLayout !== layout) giveUp(0);
      [layout, wholeLog] = [nextLayout, whole];
      if (space) fitLog(space);
      else if (observer) measure();
    },
    bringIntoView() {
      if (!space) return;
      const isTooTall = main.offsetHeight > space.height;
      main.scrollIntoView({ block: isTooTall ? 'end' : 'nearest', behavior: 'instant' });
    },
  };
}
