/** Where each fighter stands. Each has a cell of the stage to themselves, so no figure covers another's plate. */

export interface Stander {
  back?: boolean;
  size: number;
}

/** A stage of a usual size, in pixels. The cells are shares of it, and so suit any stage of about that shape. */
interface Frame {
  width: number;
  height: number;
  /** The height of a plate, and the least width in which it can be read. */
  plate: number;
  narrowest: number;
  /** In cells: the gap between the sides, the margin behind each, and how far the rear rank leans in. */
  gap: number;
  margin: number;
  lean: number;
  /** What differs with three ranks or more. */
  deep?: Pick<Frame, 'height' | 'plate'>;
}

/** In hundredths of the stage. `x` is from the fighter's own edge, and `y` from the top to the foot of the plate. */
interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The figure, as a share of the largest that would fit a usual cell. */
  scale: number;
}

interface Formation {
  cells: Map<Stander, Cell>;
  /** A usual cell. */
  across: number;
  down: number;
  /** The least `y`. */
  rear: number;
  isDeep: boolean;
}

export const WIDE: Frame = { width: 900, height: 410, plate: 70, narrowest: 92, gap: 0.5, margin: 0.15, lean: 0.5 };
export const NARROW: Frame = {
  width: 290,
  height: 260,
  plate: 56,
  narrowest: 62,
  gap: 0.16,
  margin: 0.03,
  lean: 0.25,
  deep: { height: 310, plate: 34 },
};

const MOST_RANKS = 4;
/** In cells: how much lower one file stands than the next, and the gap ahead of a back row. */
const STAGGER = 0.16;
const ROW_GAP = 0.14;
/** The share of the stage's height that a person may have, as in field.css, and that is left as sky. */
const TALLEST = 0.5;
const SKY = 0.04;
/** Three ranks cost the log room, or the plates their detail, and must gain much to be worth that. */
const DEEP_WORTH = 0.7;

/** From the rear to the front, with no more than `ranks` in each. The first listed stand in front. */
function filesOf(side: Stander[], ranks: number): Stander[][] {
  return [true, false].flatMap((isBack) => {
    const row = side.filter(({ back = false }) => back === isBack);
    const count = Math.ceil(row.length / ranks);
    const start = (file: number): number => Math.floor((file * row.length) / count);
    return Array.from({ length: count }, (_, file) => row.slice(start(file), start(file + 1))).reverse();
  });
}

function arrange(sides: Stander[][], usualFrame: Frame, most: number): Formation & { worth: number } {
  const filed = sides.map((side) => filesOf(side, most));
  const ranks = Math.max(1, ...filed.flat().map(({ length }) => length));
  const isDeep = ranks > 2;
  const frame = { ...usualFrame, ...(isDeep && usualFrame.deep) };
  const cells = new Map<Stander, Cell>();
  let across = frame.gap;
  let down = ranks;

  for (const files of filed) {
    const isEven = files.every(({ length }) => length === files[0].length);
    // Only files of one length can lean, since their ranks are level. The others are staggered.
    const lean = isEven && files[0]?.length > 1 && (frame.lean > ROW_GAP * 2 || files.length < 2) ? frame.lean : 0;
    const stagger = isEven && !lean && files.length > 1 ? STAGGER : 0;
    let x = frame.margin;
    down = Math.max(down, ranks + stagger);
    files.forEach((file, place) => {
      const width = Math.min(1.8, Math.max(1, ...file.map(({ size }) => size)));
      if (files[place - 1]?.[0].back && !file[0].back) x += ROW_GAP;
      file.forEach((stander, rank) => {
        const y = rank + 1 + (ranks - file.length) * 0.6 + ((files.length - place) % 2) * stagger;
        const offset = lean && lean * (1 - rank / (file.length - 1));
        cells.set(stander, { x: x + offset, y, width, height: rank ? 1 : y, scale: stander.size });
      });
      x += width;
    });
    across += x + lean;
  }

  const [wide, high] = [frame.width / across, (frame.height * (1 - SKY)) / down];
  const roomIn = ({ width, height }: Cell): number => Math.min(width * wide, height * high - frame.plate);
  const usual = Math.min(wide, high - frame.plate, frame.height * TALLEST);
  // People shrink, within reason, so that a giant can tower over them.
  const person = Math.max(usual * 0.6, Math.min(usual, ...[...cells].map(([{ size }, cell]) => roomIn(cell) / size)));
  const share = ((1 - SKY) * 100) / down;
  for (const [stander, { x, y, width, height }] of cells) {
    cells.set(stander, {
      x: (x * 100) / across,
      y: SKY * 100 + y * share,
      width: (width * 100) / across,
      height: height * share,
      scale: (stander.size * person) / usual,
    });
  }
  const rear = Math.min(100, ...[...cells.values()].map(({ y }) => y));
  return {
    cells,
    rear,
    across: 100 / across,
    down: share,
    isDeep,
    worth: person * (isDeep ? DEEP_WORTH : 1) - 3 * Math.max(0, frame.narrowest - wide),
  };
}

/** Of the ways to rank them, the one with the largest figures. */
export function formationOf(sides: Stander[][], frame: Frame): Formation {
  return Array.from({ length: MOST_RANKS }, (_, ranks) => arrange(sides, frame, ranks + 1)).reduce((best, each) =>
    each.worth > best.worth ? each : best,
  );
}
