import type { Options } from '../../kernel/options';
import type { Call } from '../../play/call';
import { tablesOf } from '../../play/definitions';
import { entrantsOf, usualRules } from '../../play/lineup';
import { attempt } from '../attempt';
import { runWithAssume } from '../story/assume';
import { findCalls, type MacroCall } from '../story/find-calls';
import { fixArguments } from '../story/fixed-arguments';
import { plainFights } from '../story/plain-fights';
import type { RunningStory } from '../story/running-story';

/** A `<<fight>>` as it stands in a passage. */
export interface WrittenFight extends Call {
  passage: string;
  /** The options that belong to its rules, and `rules` itself. */
  ofRules: Options;
  /** As written, the arguments that come from the story. */
  varying: string[];
}

const callsOf = (story: RunningStory, name: string): MacroCall[] =>
  findCalls(story).filter(({ macro }) => macro === name);

export function withOptionsOfRules({ app }: RunningStory, fight: Call, passage: string): WrittenFight {
  const { fightOptions = {} } = app.catalog[String(fight.options.rules ?? usualRules(app, fight.ids))];
  const ofRules = Object.entries(fight.options).filter(([keyword]) => keyword === 'rules' || keyword in fightOptions);
  return { ...fight, passage, varying: [], ofRules: Object.fromEntries(ofRules) };
}

/** Read with the story's variables, then with each fight's `assume` and `extraCode`. Unreadable ones are left out. */
export function writtenFights(story: RunningStory, extraCode: string = ''): WrittenFight[] {
  const { app, tools } = story;
  return callsOf(story, 'fight').flatMap(({ passage, raw }) => {
    const read = (text: string): Call | undefined => attempt(() => tools.readCall(app, 'fight', text));
    const fixed = fixArguments(raw, tablesOf(app).fight, ['someone', 'someone-else']);
    const code = [read(fixed.raw)?.options.assume, extraCode].filter(Boolean).join(';\n');
    // A faulty `assume` is reported when the fight is worked out.
    const call =
      attempt(() => runWithAssume(story, code || undefined, () => read(fixed.withVarying))) ?? read(fixed.withVarying);
    return (attempt(() => call && plainFights(app, call)) ?? []).map((fight) => ({
      ...withOptionsOfRules(story, fight, passage.name),
      varying: fixed.varying,
    }));
  });
}

const castOf = (listed: readonly string[]): string =>
  String([...new Set(entrantsOf(listed).map(({ id }) => id))].sort());

/** Whether it has these fighters, in any order and number. */
export const isBetween = (fight: Call, listed: readonly string[]): boolean => castOf(fight.ids) === castOf(listed);

/** The first passage with a `<<fighter>>` for this id. */
export const passageDefining = (story: RunningStory, id: string): string | undefined =>
  callsOf(story, 'fighter').find((call) => call.id === id)?.passage.name;
