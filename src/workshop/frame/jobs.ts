import { copy } from '../../kernel/json';
import { messageOf } from '../../kernel/mistake';
import { parseIds } from '../../character/lists';
import type { OptionSpec } from '../../kernel/options';
import type { Work } from '../../odds/slices';
import type { App } from '../../play/app';
import { definitionsOf, idsOf, tablesOf } from '../../play/definitions';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import { checkCalls, type CheckedCalls, type StoryFight } from '../../tools/check/check-calls';
import { checkStart, inDefinitions, inspectStarted, startedStory } from '../../tools/check/inspect-started';
import { lineOf } from '../../tools/finding';
import { likelyCast, previewPassage, type Cast } from '../../tools/flavor/preview';
import { mixOf, withArrivals } from '../../tools/odds/arrived-fights';
import type { FoundArrivals } from '../../tools/odds/find-arrivals';
import type { Matchup } from '../../tools/odds/matchup';
import { jobsFor } from '../../tools/odds/odds-jobs';
import { lineupOf, planFight } from '../../tools/odds/plan-fight';
import { portableOf } from '../../tools/odds/portable';
import { searchesFor } from '../../tools/odds/sought-fights';
import type { PageLog, StartedStory, StartLog } from '../../tools/story/start-log';
import { storyStrings, tableToTranslate } from '../../tools/strings/story-strings';
import { runInSlices, serveInSlices } from '../../tools/threads/between-events';
import type { Reply } from '../../tools/threads/serve';
import { StoryError } from '../../twee/story';
import type { FrameJobs, Lexicon, ListedFight, PassageArrival, PlannedSide, Preview, StoryIndex } from './protocol';
import { storyWindow } from './show-passage';

/** For each kind of id, the kinds of flavor tag whose words are such ids. Only the tags list what is in stock. */
const TAGGED_AS: Record<string, string[]> = {
  maneuver: ['attack', 'defense', 'item'],
  status: ['status'],
  type: ['type'],
};

/** A message cannot hold functions, and the editor has no use for those in `data`. */
const sendable = (spec: OptionSpec): OptionSpec => ({ ...spec, data: undefined, or: spec.or?.map(sendable) });

function lexiconOf(app: App): Lexicon {
  const words = Object.keys(app.catalog).flatMap((rules) => [...vocabularyFor(app, rules)]);
  const ids = Object.fromEntries(Object.keys(app.kinds).map((kind) => [kind, idsOf(app, kind)]));
  for (const [kind, tagKinds] of Object.entries(TAGGED_AS)) {
    const tagged = words.filter(([, kinds]) => kinds.some((each) => tagKinds.includes(each)));
    ids[kind] = [...new Set([...(ids[kind] ?? []), ...tagged.map(([word]) => word)])];
  }
  ids.place = [...new Set(Object.values(definitionsOf(app, 'encounter')).flatMap((options) => parseIds(options.in)))];
  ids.tactics = [...new Set(Object.values(app.catalog).flatMap(({ tactics = {} }) => Object.keys(tactics)))];
  const tables = Object.entries(tablesOf(app)).map(([macro, table]) => {
    const options = Object.entries(table.options).map(([keyword, spec]) => [keyword, sendable(spec)]);
    return [macro, { ...table, options: Object.fromEntries(options) }];
  });
  return {
    macros: Object.fromEntries(tables),
    ids,
    tags: Object.fromEntries(words.map(([tag, [kind]]) => [tag, kind])),
  };
}

function listed(fight: StoryFight): ListedFight {
  const { written } = fight;
  const { passage, offset, typed, raw } = written;
  return {
    passage: passage.name,
    title: lineupOf(fight),
    firstLine: lineOf(written),
    lastLine: lineOf({ passage, offset: offset + `<<${typed}${raw}`.length }),
  };
}

function indexOf({ declared, fights }: CheckedCalls): StoryIndex {
  return {
    lexicon: lexiconOf(declared.app),
    fights: fights.map(listed),
    flavor: declared.flavor.map(({ name }) => name),
  };
}

function preview(checked: CheckedCalls, name: string, given?: Cast): Preview {
  const passage = checked.declared.flavor.find((each) => each.name === name);
  if (!passage) throw new Error(`There is no flavor passage "${name}".`);
  const cast = given ?? likelyCast(checked, passage);
  if (!cast.actor) throw new Error('Define a fighter in StoryInit, to have someone to read it for.');
  return { ...cast, lines: previewPassage(checked, passage, cast).map(({ line, text }) => ({ line, text })) };
}

const FORMAT_ADVICE = 'To run it in that one, open its format.js here, or the story as Twine publishes it.';

/** `starting` settles once the first passage is shown, or with the reason why it cannot be. */
export function createJobs(
  pageLog: PageLog,
  starting: Promise<string | undefined>,
  show: (place: PassageArrival | undefined) => string,
  reply: (reply: Reply) => void,
): FrameJobs {
  let opened: { log: StartLog; mayLeave: boolean; arrivals?: FoundArrivals } | undefined;
  let checked: CheckedCalls | undefined;
  function known<Part>(part: Part | undefined): Part {
    if (!part) throw new Error('The story has not been read yet.');
    return part;
  }
  const started = (): StartedStory => startedStory(storyWindow(), known(opened).log);
  function* read(only?: string[]): Work<CheckedCalls> {
    const [story, { arrivals }] = [started(), known(opened)];
    const calls = yield* checkCalls(story, only);
    return arrivals ? { ...calls, fights: withArrivals(story, calls.fights, arrivals) } : calls;
  }

  async function job<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      const failure = await starting;
      if (failure) throw new Error(failure);
      return await work();
    } catch (error) {
      // A story may throw what cannot be sent out of its frame.
      throw { message: error instanceof StoryError ? error.problems[0].message : messageOf(error) };
    }
  }
  const longJob = <Result>(work: () => Work<Result>): Promise<Result> => job(() => runInSlices(work()));

  const staying: Matchup[] = [];
  function oneSide(played: Matchup): PlannedSide {
    const portable = known(opened).mayLeave && portableOf([played]);
    if (portable) return portable;
    const place = String(staying.push(played) - 1);
    return { json: place, key: place, staysInFrame: true };
  }
  const sideOf = (played: Matchup): PlannedSide => ({
    ...oneSide(played),
    mix: mixOf([played], ([way]) => oneSide(way)),
  });

  return {
    ping: () => undefined,
    show: (place) => job(() => show(place)),
    open: (source, mayLeave, arrivals) =>
      // A copy, as the checks add errors of their own to the console.
      job(
        () => void (opened = { log: { ...source, ...copy(pageLog), formatAdvice: FORMAT_ADVICE }, mayLeave, arrivals }),
      ),
    searches: (from) =>
      longJob(function* () {
        const story = started();
        const { fights } = yield* checkCalls(story);
        return searchesFor(story, fights, { start: from ?? String(story.app.host.evaluate('Config.passages.start')) });
      }),
    planAt: ({ passage, firstLine, title }, tuned) =>
      longJob(function* () {
        const { fights, findings, declared } = yield* read([passage, tuned ?? passage]);
        const mistakes = findings.filter(({ severity }) => severity === 'mistake');
        const [fault] = inDefinitions(declared, [...checkStart(known(opened).log, declared), ...mistakes]);
        if (tuned !== undefined && fault) throw new Error(fault.message);
        const here = fights.filter(({ written }) => lineOf(written) === firstLine);
        const fight = here.find((each) => lineupOf(each) === title) ?? here.at(0);
        return fight && planFight(fight, sideOf);
      }),
    index: () =>
      longJob(function* () {
        return indexOf((checked = yield* read()));
      }),
    report: (unusedStrings) => longJob(() => inspectStarted(storyWindow(), { ...known(opened).log, unusedStrings })),
    strings: (unusedStrings) =>
      job(() => {
        const strings = storyStrings(known(checked), unusedStrings);
        return JSON.stringify(tableToTranslate(strings, strings.language || 'en'), null, 2);
      }),
    plan: (fight) => job(() => planFight(known(checked).fights[fight], sideOf)),
    order: serveInSlices(
      jobsFor((place) => [staying[Number(place)]]),
      reply,
    ),
    preview: (passage, cast) => job(() => preview(known(checked), passage, cast)),
  };
}
