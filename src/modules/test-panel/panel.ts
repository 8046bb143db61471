import type { FightCall } from '../../play/call';
import type { SugarCubeApp } from '../../sugarcube/host';
import { checkCalls } from '../../tools/check/check-calls';
import { inspectStory } from '../../tools/check/inspect-story';
import { sectionsOf, totalOf } from '../../tools/check/report-sections';
import { fightersIn, likelyCast, previewPassage } from '../../tools/flavor/preview';
import { matchupOf, oddsIn, tacticsIn } from '../../tools/odds/matchup';
import { runningStory, type RunningStory } from '../../tools/story/running-story';
import { heading, note, previewForm, table, testPanel, type Section } from './panel-view';
import { inspectionTools } from './tools';

const percent = (chance: number): string => `${(chance * 100).toFixed(1)}%`;

function* odds(story: RunningStory, call: FightCall): Section {
  const matchup = matchupOf(story, call);
  const { win, lose, draw, turns, margin = 0, exact, endless } = yield* oddsIn(matchup);
  const tactics = call.setup.fighters.map(({ name }, seat) => `${name}: ${tacticsIn(matchup)[seat]}`).join(', ');
  const variables = call.options.assume ? 'as the fight assumes them' : 'as they are now';
  return [
    table(['Win', 'Lose', 'Draw', 'Turns'], [[...[win, lose, draw].map(percent), turns.toFixed(1)]]),
    note(
      `${exact ? 'Exact' : `An estimate, ±${percent(margin)}`}, with story variables ${variables} and these tactics. ${tactics}.`,
    ),
    note('Interrupts and event handlers are not seen. The odds command says more, and solves battles exactly.'),
    endless > 0 && note(`In ${percent(endless)} of fights nobody can win.`),
  ];
}

function* preview(story: RunningStory, call: FightCall): Section {
  if (!story.flavor.length) return note('The story has no passage with the tag "flavor" yet.');
  const found = yield* checkCalls(story);
  // The fight on the page comes first, to give the likeliest cast.
  const here = found.fights.filter((fight) => String(fight.call.ids) === String(call.ids));
  const calls = { ...found, fights: [...here, ...found.fights] };
  return previewForm({
    passages: story.flavor.map(({ name }) => name),
    fighters: fightersIn(calls),
    castOf: (index) => likelyCast(calls, story.flavor[index]),
    linesOf: (index, cast) => previewPassage(calls, story.flavor[index], cast).map(({ html }) => html),
  });
}

function* report(story: RunningStory, call: FightCall): Section {
  const found = yield* inspectStory(yield* checkCalls(story));
  // A fight whose arguments are variables may be other than what was read.
  const unlisted = call.warnings.filter((warning) => !found.problems.some(({ message }) => message.endsWith(warning)));
  const rows = [
    ...unlisted.map((warning) => ['This fight', `Warning: ${warning}`]),
    ...found.problems.map(({ file, line, severity, message }) => [
      line ? `${file}, line ${line}` : file,
      severity === 'warning' ? `Warning: ${message}` : message,
    ]),
  ];
  return [
    note(totalOf(found)),
    rows.length > 0 && table(['Where', 'What'], rows),
    sectionsOf(found).map((section) => [
      heading(section.title),
      note(section.about),
      table(section.headings, section.rows),
      section.notes.map(note),
    ]),
  ];
}

/** For those who work in the Twine app, and so have no `haymaker` command. */
export function showPanel(app: SugarCubeApp, into: HTMLElement, call: FightCall): void {
  into.replaceChildren(
    testPanel(() => {
      const story = runningStory(inspectionTools(app));
      return { Odds: odds(story, call), 'Preview a passage': preview(story, call), Mistakes: report(story, call) };
    }),
  );
}
