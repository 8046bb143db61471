/** How much room the story gives a fight, be it the window or a scrolling frame of the story's own. */

/** A fight that is left this many ems of height has no need of the room that the text above it takes. */
const AMPLE_EMS = 34;
/** Nor does it push aside text that takes less than this share of the height. */
const SMALL_SHARE = 0.16;
const MOST_EMS = 46;
const MARGIN_PX = 4;

export interface Space {
  /** In pixels. */
  height: number;
  shape: 'tall' | 'flat' | 'wide';
  /** Too narrow for an initial beside a name. */
  isNarrow: boolean;
  /** Too small for a battle's stage. */
  isCramped: boolean;
  /** The story's scrolling frame, if it has one. */
  frame?: HTMLElement;
}

function frameAround({ parentElement: parent }: HTMLElement, windowHeight: number): HTMLElement | undefined {
  if (!parent || parent === document.documentElement) return undefined;
  const scrolls = parent.clientHeight <= windowHeight && /auto|scroll/.test(getComputedStyle(parent).overflowY);
  return scrolls ? parent : frameAround(parent, windowHeight);
}

export function measureSpace(root: HTMLElement, windowHeight: number): Space {
  const em = parseFloat(getComputedStyle(root).fontSize);
  // A box that grows with the fight is no frame, whatever its `overflow` says, so the fight is stretched to find out.
  root.style.minHeight = `${windowHeight * 2}px`;
  const frame = frameAround(root, windowHeight);
  // A story says with `scroll-padding-top` how much a bar of its own covers.
  const covered = parseFloat(getComputedStyle(frame ?? document.documentElement).scrollPaddingTop) || 0;
  const whole = (frame?.clientHeight ?? windowHeight) - covered;
  const origin = frame ? frame.getBoundingClientRect().top + frame.clientTop - frame.scrollTop : -scrollY;
  const above = root.getBoundingClientRect().top - origin - covered;
  root.style.minHeight = '';
  const keepsItsPlace = whole - above >= AMPLE_EMS * em || above <= whole * SMALL_SHARE;
  const height = Math.min(whole - (keepsItsPlace ? Math.max(0, above) : 0) - MARGIN_PX, MOST_EMS * em);
  const [across, down] = [root.clientWidth / em, height / em];
  const shape = across >= 30 && down < 31 ? 'flat' : across >= 46 ? 'wide' : 'tall';
  return {
    height: Math.floor(height),
    shape,
    isNarrow: across < 18,
    isCramped: across < 14 || down < (shape === 'flat' ? 18 : 27),
    frame,
  };
}
