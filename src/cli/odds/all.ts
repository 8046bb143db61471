/** `odds --all`. */
import { unseenInStory } from '../../tools/caveats';
import type { StoryFight } from '../../tools/check-calls';
import type { Matchup } from '../../tools/matchup';
import { subjectIn } from '../../tools/subjects';
import { neverWorthPicking, surveyFight } from '../../tools/survey';
import { formatProblem } from '../../twee/story';
import { writeAtomically } from '../build/write-atomically';
import { CliError } from '../cli-error';
import { outOfBounds } from './bounds';
import type { OddsFlags } from './flags';
import { printData, printLines } from './print';
import { surveyAsLines, type Survey } from './print-survey';
import type { Runner } from './progress';
import { surveyPage } from './report/survey-page';
import { storyFights } from './story-fights';
import { settingsOf, withChanges } from './typed-matchup';
import type { PreparedStory } from './with-story';

/** A passage may stage one fight twice, as in the two arms of an `<<if>>`. */
function distinct(fights: StoryFight[]): StoryFight[] {
  const identify = ({ written, setup }: StoryFight): string => JSON.stringify([written.passage.name, setup]);
  return [...new Map(fights.map((fight) => [identify(fight), fight])).values()];
}

function surveyOf(story: PreparedStory, flags: OddsFlags, run: Runner): Survey {
  const { fights, mistakes } = storyFights(story, run);
  const { set = [], thorough } = flags;
  const idle = new Set(set.map(({ name }) => name));
  const adjust = (matchup: Matchup): Matchup => {
    for (const name of idle) if (subjectIn(matchup, name)) idle.delete(name);
    return withChanges(matchup, set);
  };
  const rows = distinct(fights).map((fight, place, all) => {
    const label = `Fight ${place + 1} of ${all.length}`;
    return run(label, surveyFight(fight, { ...settingsOf(flags), thorough, adjust }));
  });
  const [stray] = idle;
  if (stray) throw new CliError(`--set names ${stray}, which is in none of the story's fights. Check its spelling.`, 2);
  const changed = set.map(({ name, value }) => `${name}=${value}`).join(', ');
  return {
    fights: rows,
    neverPicked: neverWorthPicking(rows),
    assumptions: [
      ...story.lacks.map((lack) => `These figures may be wrong. ${lack}`),
      ...(changed ? [`Changed: ${changed}.`] : []),
      ...unseenInStory(story),
    ],
    mistakes: mistakes.map(formatProblem),
  };
}

export function reportOnAll(story: PreparedStory, flags: OddsFlags, run: Runner): void {
  const survey = surveyOf(story, flags, run);
  const misses = survey.fights.flatMap(({ passage, lineup, careless, best }) => {
    const miss = careless && outOfBounds(best ?? careless, careless, flags);
    return miss ? `"${passage}" (${lineup}) is ${miss}.` : [];
  });
  if (flags.json) printData({ ...survey, misses });
  else printLines(surveyAsLines(survey));
  if (flags.report !== undefined) {
    writeAtomically(flags.report, surveyPage(survey));
    if (!flags.json) printLines(['', `Wrote ${flags.report}`]);
  }
  // A table with a fight missing must not pass an author's CI.
  const unplayed = survey.fights.flatMap(({ passage, mistake }) => (mistake ? `"${passage}" has no odds.` : []));
  const mistakes = survey.mistakes.length ? ['The story has mistakes. Run "haymaker check" to see them all.'] : [];
  const none = survey.fights.length || mistakes.length ? [] : ['There is no fight to work out. Check --story.'];
  const failures = [...misses, ...unplayed, ...mistakes, ...none];
  if (failures.length) throw new CliError(failures.join('\n'));
}
