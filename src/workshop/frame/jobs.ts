import { Mistake } from '../../kernel/mistake';
import { sliceTimer, type Work } from '../../odds/slices';
import type { App } from '../../play/app';
import { idsOf, tablesOf } from '../../play/definitions';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import { attempt } from '../../tools/attempt';
import { checkCalls, type CheckedCalls, type StoryFight } from '../../tools/check/check-calls';
import { inspectStarted, startedStory } from '../../tools/check/inspect-started';
import { lineOf } from '../../tools/finding';
import { likelyCast, previewPassage } from '../../tools/flavor/preview';
import { computeOdds, withReaderTactics } from '../../tools/odds/compute-odds';
import { matchupOf } from '../../tools/odds/matchup';
import { explainFlag, lineupOf, surveyFight } from '../../tools/odds/survey';
import type { StartLog } from '../../tools/story/start-log';
import type {
  FightOdds,
  InputOf,
  JobName,
  Lexicon,
  ListedFight,
  Notice,
  OutputOf,
  Reader,
  StoryIndex,
  WinChance,
} from './protocol';
import { showPassage, storyWindow } from './show-passage';
import type { WatchedStart } from './watch-start';

/** Browsers slow the timers of a frame that nobody looks at, but not its messages. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(null);
  });
}

/** Runs long work to its end, with the frame free between slices. */
export async function drive<Result>(work: Iterator<unknown, Result>): Promise<Result> {
  const isDue = sliceTimer();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (isDue()) await breathe();
  }
}

/** For each kind of id, the kinds of flavor tag whose words are such ids. Only the tags list what is in stock. */
const TAGGED_AS: Record<string, string[]> = {
  maneuver: ['attack', 'defense', 'item'],
  status: ['status'],
  type: ['type'],
};

function lexiconOf(app: App): Lexicon {
  const words = Object.keys(app.catalog).flatMap((rules) => [...vocabularyFor(app, rules)]);
  const ids = Object.fromEntries(Object.keys(app.kinds).map((kind) => [kind, idsOf(app, kind)]));
  for (const [kind, tagKinds] of Object.entries(TAGGED_AS)) {
    const tagged = words.filter(([, kinds]) => kinds.some((each) => tagKinds.includes(each)));
    ids[kind] = [...new Set([...(ids[kind] ?? []), ...tagged.map(([word]) => word)])];
  }
  ids.tactics = [...new Set(Object.values(app.catalog).flatMap(({ tactics = {} }) => Object.keys(tactics)))];
  return { macros: tablesOf(app), ids, tags: Object.fromEntries(words.map(([tag, [kind]]) => [tag, kind])) };
}

function listed(fight: StoryFight): ListedFight {
  const { written } = fight;
  const { passage, offset = 0, typed, raw } = written;
  return {
    passage: passage.name,
    title: lineupOf(fight),
    firstLine: lineOf(written),
    lastLine: lineOf({ passage, offset: offset + `<<${typed}${raw}`.length }),
  };
}

export function surveyOf({ declared, fights }: CheckedCalls): StoryIndex {
  return {
    lexicon: lexiconOf(declared.app),
    fights: fights.map(listed),
    flavor: declared.flavor.map(({ name }) => name),
  };
}

const figureOf = ({ win, margin, fights, lowerBound }: WinChance): WinChance => ({ win, margin, fights, lowerBound });

/** One reader's chance in a fight. It throws the Mistake of a fight that cannot be played. */
export function* weigh({ story, call, standsIn }: StoryFight, reader: Reader, fights?: number): Work<WinChance> {
  if (standsIn) throw new Mistake(standsIn);
  const matchup = matchupOf(story, call, { fights });
  const best = reader === 'best';
  // One id on both sides can only be played as it is written.
  const played = best ? matchup : (attempt(() => withReaderTactics(matchup, 'random')) ?? matchup);
  return figureOf(yield* computeOdds([played], { best, quick: true }));
}

export function* judge(fight: StoryFight): Work<FightOdds> {
  const { careless, best, mistake, flags, caveats } = yield* surveyFight(fight);
  return {
    figures: { careless: careless && figureOf(careless), best: best && figureOf(best) },
    notes: [...(mistake ? [mistake] : []), ...flags.map((flag) => `It ${explainFlag(flag)}`), ...caveats],
  };
}

export type Workers = { [Name in JobName]: (input: InputOf<Name>) => Iterator<unknown, OutputOf<Name>> };

const FORMAT_ADVICE = 'To run it in that one, open its format.js here, or the story as Twine publishes it.';

const atOnce = <Result>(value: Result): Iterator<unknown, Result> => ({ next: () => ({ done: true, value }) });

/** How each job is done, in a story that has started. */
export function createWorkers(start: WatchedStart, tell: (notice: Notice) => void): Workers {
  let surveyed: { log: StartLog; calls: CheckedCalls } | undefined;
  const found = (): NonNullable<typeof surveyed> => {
    if (!surveyed) throw new Error('The story has not been read yet.');
    return surveyed;
  };
  return {
    show: (place) => atOnce(showPassage(place, tell)),
    *survey(source) {
      // Copies, as the checks add errors of their own to the console.
      const [errors, warnings, missingScripts] = [start.errors, start.warnings, start.missingScripts].map((list) => [
        ...list,
      ]);
      const log = { ...source, errors, warnings, missingScripts, formatAdvice: FORMAT_ADVICE };
      surveyed = { log, calls: yield* checkCalls(startedStory(storyWindow(), log)) };
      return surveyOf(surveyed.calls);
    },
    report: () => inspectStarted(storyWindow(), found().log),
    weigh: ({ fight, reader, fights }) => weigh(found().calls.fights[fight], reader, fights),
    judge: (fight) => judge(found().calls.fights[fight]),
    preview({ passage: name, cast: given }) {
      const { calls } = found();
      const passage = calls.declared.flavor.find((each) => each.name === name);
      if (!passage) throw new Error(`There is no flavor passage "${name}".`);
      const cast = given ?? likelyCast(calls, passage);
      if (!cast.actor) throw new Error('Define a fighter in StoryInit, to have someone to read it for.');
      return atOnce({ ...cast, lines: previewPassage(calls, passage, cast).map(({ line, text }) => ({ line, text })) });
    },
  };
}
