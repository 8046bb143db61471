import type { Dice } from '../kernel/dice';
import { LIMITS } from '../kernel/limits';
import type { DiceTerm } from './syntax';

export const DICE_TERM = /(?:(\d+) ?)?d ?(\d+|%)(?:k([hl]?)(\d*)|(!)(?!=[^=]))?(?![\p{L}\p{N}_])/iuy;

/** Reads a match of `DICE_TERM`. `refuse` is given the fix for one that cannot be rolled. */
export function readDiceTerm(match: RegExpExecArray, refuse: (fix: string) => never): DiceTerm {
  const [, times = '1', faces, end, kept, explodes] = match;
  const term: DiceTerm = { count: Number(times), sides: faces === '%' ? 100 : Number(faces) };
  if (term.count < 1 || term.count > LIMITS.dice) refuse(`Roll from 1 to ${LIMITS.dice} dice.`);
  if (term.sides < 1 || term.sides > LIMITS.sides) refuse(`A die has from 1 to ${LIMITS.sides} sides.`);
  if (explodes && term.sides === 1) refuse('A die with one side would explode every time. Remove the "!".');
  if (explodes) return { ...term, explodes: true };
  if (end === undefined) return term;
  const keep = Number(kept || 1);
  if (keep < 1 || keep > term.count) refuse(`Keep from 1 to ${term.count} of the dice.`);
  return { ...term, keep: end.toLowerCase() === 'l' ? -keep : keep };
}

export const rollTerm = (term: DiceTerm, dice: Dice, faces?: number[]): number =>
  term.keep || term.explodes ? rollSingly(term, dice, faces) : dice.roll(term.count, term.sides, faces);

function rollSingly(term: DiceTerm, dice: Dice, faces?: number[]): number {
  const { count, sides, explodes } = term;
  const rolled: number[] = [];
  for (let die = 0; die < count; die++) {
    let again = explodes ? LIMITS.explosions : 0;
    do rolled.push(dice.roll(1, sides, faces));
    while (rolled[rolled.length - 1] === sides && again-- > 0);
  }
  const dropped = droppedAmong(term, rolled);
  return rolled.reduce((total, face, place) => total + (dropped.includes(place) ? 0 : face), 0);
}

/** The places of the faces that do not count, among those of one or more rolls of a term. */
export function droppedAmong({ count, keep }: DiceTerm, faces: readonly number[]): number[] {
  const dropped: number[] = [];
  for (let first = 0; keep && first < faces.length; first += count) {
    const places = Array.from({ length: count }, (_, die) => first + die);
    dropped.push(...places.sort((a, b) => (faces[b] - faces[a]) * keep).slice(Math.abs(keep)));
  }
  return dropped;
}

/** The dice of `count(…)` or `dice(…)`, whose numbers are worked out in mid-fight and so are held within the limits. */
export function clampedTerm(count: number, sides: number): DiceTerm {
  return {
    count: Math.max(0, Math.min(LIMITS.dice, Math.floor(count))),
    sides: Math.max(1, Math.min(LIMITS.sides, Math.floor(sides))),
  };
}
