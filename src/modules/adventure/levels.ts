/** The level that some experience comes to. It is never saved, so an old save follows a new curve. */
import { within } from '../../character/compiler';
import { Mistake, quote } from '../../kernel/mistake';
import { fixedFormula } from './fixed-formula';
import type { Party } from './party';

export interface Standing {
  level: number;
  /** The totals of experience at which this level began and the next does. There may be no next. */
  levelStart: number;
  next: number | null;
}

/** Gives the experience from a level to the next, or Infinity after the last. */
export function curveOf(levels: string): (level: number) => number {
  if (/^[\d\s,]+$/.test(levels) && /\d[\s,]+\d/.test(levels)) {
    const totals = [0, ...(levels.match(/\d+/g) ?? []).map(Number)];
    if (totals.some((total, place) => place && total <= totals[place - 1]))
      throw new Mistake(
        `levels: ${quote(levels)} must be totals that rise, with no commas in them, as in "300, 900, 2700".`,
      );
    return (level) => (level < totals.length ? totals[level] - totals[level - 1] : Infinity);
  }
  const formula = within('levels', () => fixedFormula(levels, ['level']));
  return (level) => {
    const step = Math.floor(within('levels', () => formula({ level })));
    if (step >= 1) return step;
    throw new Mistake(`levels: ${quote(levels)} comes to ${step} at level ${level}. Make it at least 1.`);
  };
}

export function standingOf({ levels, maxLevel }: Party, startLevel: number, xp: number): Standing {
  const stepFrom = curveOf(levels);
  for (let level = startLevel, levelStart = 0; ; level++) {
    const next = levelStart + (level < maxLevel ? stepFrom(level) : Infinity);
    if (xp < next) return { level, levelStart, next: next < Infinity ? next : null };
    levelStart = next;
  }
}
