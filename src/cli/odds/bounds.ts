import type { Figures } from '../../tools/work-out';
import { percent } from '../../tools/format';
import type { OddsFlags } from './flags';

const ROUNDING = 1e-9;

/** How a fight misses `--min` or `--max`, if it does. An estimate misses only by more than its margin. */
export function outOfBounds(forMin: Figures, forMax: Figures, { min = 0, max = 1 }: OddsFlags): string | undefined {
  if (forMin.win + (forMin.margin ?? ROUNDING) < min)
    return `won ${percent(forMin.win)} of the time, which is under --min ${percent(min)}`;
  if (forMax.win - (forMax.margin ?? ROUNDING) > max)
    return `won ${percent(forMax.win)} of the time, which is over --max ${percent(max)}`;
  return undefined;
}
