import { percent } from '../../tools/format';
import { hasEffect } from '../running/try-values';
import type { Tuned, TuningRequest } from '../running/tune';
import { winText } from './odds-view';

/** A win rate this near the wanted one has reached it. */
const TOLERANCE = 0.03;

export function tuningVerdict({ number, target, fight }: TuningRequest, tuned: Tuned): string {
  const { best, tries } = tuned;
  const span = `From ${tries[0].value} to ${tries[tries.length - 1].value}`;
  const why = fight.sides?.careless?.mix ? ' Readers keep the variables that they had in the playtest.' : '';
  if (tries.length > 1 && !hasEffect(tries))
    return `${span}, this number leaves the odds at ${winText(best)}.${why} Pick another.`;
  const done =
    best.value === number.value
      ? `${best.value} is already the nearest: it wins ${winText(best)}.`
      : `Changed ${number.value} to ${best.value}, which wins ${winText(best)}.`;
  if (Math.abs(best.win - target) <= TOLERANCE) return done;
  const isBetween = tries.some(({ win }) => win < target) && tries.some(({ win }) => win > target);
  const wanted = percent(target, 0);
  return `${done} ${isBetween ? `One point of it is too big a step to reach ${wanted}` : `${span}, no value reaches ${wanted}`}. Tune another number too.`;
}
