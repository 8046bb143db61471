import { Mistake } from '../../kernel/mistake';
import { attempt } from '../../tools/attempt';
import type { StoryFight } from '../../tools/check-calls';
import { matchupOf } from '../../tools/matchup';
import { explainFlag, surveyFight } from '../../tools/survey';
import { playedBy, workOut } from '../../tools/work-out';
import type { Work } from '../../odds/slices';
import type { Figure, Judgement, Reader } from './protocol';

const figureOf = ({ win, margin, fights, lowerBound }: Figure): Figure => ({ win, margin, fights, lowerBound });

/** One reader's chance in a fight. It throws the Mistake of a fight that cannot be played. */
export function* weigh({ story, call, standsIn }: StoryFight, reader: Reader, fights?: number): Work<Figure> {
  if (standsIn) throw new Mistake(standsIn);
  const matchup = matchupOf(story, call, { fights });
  const best = reader === 'best';
  // One id on both sides can only be played as it is written.
  const played = best ? matchup : (attempt(() => playedBy(matchup, 'random')) ?? matchup);
  return figureOf(yield* workOut([played], { best, quick: true }));
}

export function* judge(fight: StoryFight): Work<Judgement> {
  const { careless, best, mistake, flags, caveats } = yield* surveyFight(fight);
  return {
    figures: { careless: careless && figureOf(careless), best: best && figureOf(best) },
    notes: [...(mistake ? [mistake] : []), ...flags.map((flag) => `It ${explainFlag(flag)}`), ...caveats],
  };
}
