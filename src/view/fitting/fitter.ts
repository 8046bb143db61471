/** Keeps the latest facts and the next choices in view, in whatever space the fight has. */
import { required } from '../../kernel/mistake';
import { afterPaint, setAttributes } from '../dom';
import { measureContrast } from './contrast';
import { measureSpace, type Space } from './space';
import { measureEntries, trim, untrim, type MeasuredEntries } from './trim';

/** What is dropped for room, in order. Authors' styles find each in `data-without`. */
const DROP_ORDER = ['air', 'stage', 'stats', 'hints', 'labels', 'size'];
/** A battle's cards stand on its stage, and would take nearly as much room without it. It goes only from a cramped space. */
const FIELD_DROP_ORDER = DROP_ORDER.filter((name) => name !== 'stage');
/** So many of those are dropped to give the flavor and the dice this share of the height. */
const ROOM_FOR_FLAVOR = {
  panel: { drops: 2, share: 0.26 },
  field: { drops: 3, share: 0.13 },
  prose: { drops: 4, share: 0.5 },
};
/** Past this share, even the facts scroll. */
const FACTS_SHARE = 0.55;
/** Under a battle's stage they have this share, however many they are, so that no move makes the stage jump. */
const LAST_FACT_SHARE = 0.08;
/** With all else gone, a battle's stage gives up no more than this share of the space. */
const STAGE_GIVES = 0.14;
/** The line that is kept free for the button which shows the rest. */
const READ_ALL_PX = 15;

export interface Fitter {
  /**
   * Call it after each drawing. What was dropped stays so, and the buttons stay put, until `layout` changes.
   * Each drop costs a layout, so if it `isUrgent` the log makes do with its room until that has been painted.
   */
  fit(layout: string, wholeLog: boolean, isUrgent: boolean): void;
  /** Whether some of the latest entries had to be left out. */
  isCut(): boolean;
  /** Scrolls no further than it must. */
  bringIntoView(): void;
}

/** Under a stage each action is read as it is shown, so the earlier ones keep their prose and scroll. The last must fit. */
function trimLast(lines: MeasuredEntries['lines'], height: number): void {
  const own = lines.filter(([line]) => line.closest('.hm-entry:last-child'));
  const last = own[0]?.[0].closest<HTMLElement>('.hm-entry');
  if (last)
    trim(
      own,
      own.reduce((spare, [, each]) => spare + each, height - last.offsetHeight),
    );
}

/** The fight must have been drawn in `root`. `onCut` hears each change of `isCut`. */
export function createFitter(root: HTMLElement, onCut: () => void): Fitter {
  // The gauge is as high as the window.
  const [gauge, main, log] = ['.hm-gauge', '.hm-main', '.hm-log'].map((part) =>
    required(root.querySelector<HTMLElement>(part)),
  );
  let space: Space | undefined;
  let measuredSizes = '';
  let dropped = 0;
  /** The pixels that a battle's stage has given up. */
  let given = 0;
  let layout = '';
  let wholeLog = false;
  let cut = false;

  const hasField = (): boolean => Boolean(root.querySelector('.hm-arena'));

  function lowerStage(by: number): void {
    if (by !== given) root.style.setProperty('--_given', `${(given = by)}px`);
  }

  function drop(count: number): void {
    dropped = count;
    lowerStage(0);
    const gone = hasField() ? FIELD_DROP_ORDER.slice(0, count) : DROP_ORDER.slice(0, count);
    if (hasField() && space?.isCramped) gone.push('stage');
    setAttributes(root, { 'data-without': gone.join(' ') });
    // Ours use a class for each. A change to the attribute would restyle whatever any of them affects.
    for (const name of DROP_ORDER) root.classList.toggle(`hm-no-${name}`, gone.includes(name));
  }

  function fitLog(space: Space, isUrgent = false): void {
    // An author's layout gives each part its room.
    if ('layout' in root.dataset) return;
    const isProse = root.dataset.look === 'prose';
    const isField = hasField() && !space.isCramped;
    const { drops, share } = ROOM_FOR_FLAVOR[isProse ? 'prose' : isField ? 'field' : 'panel'];
    untrim(log);
    log.style.minHeight = '';
    const { whole, facts: bare, lines } = measureEntries(log);
    const { minHeight, scrollMarginBottom: toolRow } = getComputedStyle(main);
    const limit = isProse ? space.height - (parseFloat(toolRow) || 0) : parseFloat(minHeight);
    const { offsetHeight: present, scrollTop } = log;
    // The height that the log has, or in prose could have. Below what it needs, something else must go.
    const room = present + limit - main.offsetHeight;
    const facts = Math.min(whole, bare + (isProse ? 0 : READ_ALL_PX));
    // A panel makes that room from the start, so that a long line in mid-fight does not move the buttons.
    const claimed = isProse || main.hasAttribute('data-menu') ? whole : Infinity;
    const wanted = dropped < drops ? Math.min(claimed, space.height * share) : 0;
    const needed = Math.min(
      Math.max(isField ? space.height * LAST_FACT_SHARE : facts, wanted),
      space.height * FACTS_SHARE,
    );
    const overflows = room < present - 1 && !isProse;
    const mustDrop = (room < needed || overflows) && dropped < DROP_ORDER.length && !wholeLog;
    const makesDo = mustDrop && isUrgent && !overflows && !isProse;
    if (makesDo) afterPaint(finishFitting);
    else if (mustDrop) {
      drop(dropped + 1);
      return fitLog(space);
    }
    const givable = Math.min(
      Math.ceil(given + Math.max(needed, overflows ? present : 0) - room),
      Math.floor(space.height * STAGE_GIVES),
    );
    if (isField && (room < needed || overflows) && !mustDrop && !wholeLog && givable > given) {
      lowerStage(givable);
      return fitLog(space);
    }

    const height = makesDo ? room : Math.max(room, overflows ? present : 0, needed);
    if (room < needed && !isProse && !makesDo) log.style.minHeight = `${Math.ceil(height)}px`;
    const wasCut = cut;
    cut = whole > height + 1;
    if (cut && !wholeLog && isField) trimLast(lines, height - READ_ALL_PX);
    else if (cut && !wholeLog) trim(lines, height - facts);
    if (cut !== wasCut) onCut();
    // The log rests at its end, so scrollTop counts down from 0. Setting it forces a layout.
    const top = wholeLog ? Math.min(0, height - whole) : 0;
    if (top || scrollTop) log.scrollTop = top;
  }

  function bringIntoView(): void {
    if (!space) return;
    const isTooTall = main.offsetHeight > space.height;
    const choices = isTooTall && root.querySelector('[data-part=choices]');
    (choices || main).scrollIntoView({ block: isTooTall && !choices ? 'end' : 'nearest', behavior: 'instant' });
  }

  function finishFitting(): void {
    if (!space || !root.isConnected) return;
    fitLog(space);
    bringIntoView();
  }

  function measure(): void {
    if (!root.isConnected || !gauge.offsetHeight) return;
    const before = space;
    const { frame, height, shape, isNarrow } = (space = measureSpace(root, gauge.offsetHeight));
    if (frame && frame !== before?.frame) observer?.observe(frame);
    if (!before) setAttributes(root, measureContrast(root));
    root.style.setProperty('--_space', `${height}px`);
    setAttributes(root, { 'data-shape': shape, 'data-narrow': isNarrow });
    drop(0);
    fitLog(space);
  }

  function measureIfResized(): void {
    if (space && !root.isConnected) return observer?.disconnect();
    const sizes = [gauge.offsetHeight, root.clientWidth, Math.min(space?.frame?.clientHeight ?? 0, gauge.offsetHeight)];
    if (String(sizes) !== measuredSizes) measure();
    measuredSizes = String(sizes);
  }

  // A change of size inside the observer's own callback would be reported as an error, so it waits for a frame.
  const later = (): void => void requestAnimationFrame(measureIfResized);
  const observer = globalThis.ResizeObserver ? new ResizeObserver(later) : undefined;
  if (observer) {
    observer.observe(gauge);
    observer.observe(root);
    later();
  }

  return {
    isCut: () => cut,
    fit(nextLayout, whole, isUrgent) {
      const isNewLayout = nextLayout !== layout;
      if (isNewLayout) drop(0);
      [layout, wholeLog] = [nextLayout, whole];
      if (space) fitLog(space, isUrgent && !isNewLayout);
      else if (observer) measure();
    },
    bringIntoView,
  };
}
