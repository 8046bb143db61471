import type { Options } from '../core/options';
import type { Call } from '../play/call';
import { entrantsOf, usualRules } from '../play/lineup';
import { attempt } from './attempt';
import { findCalls, idOf, type MacroCall } from './find-calls';
import type { RunningStory } from './running-story';

/** A `<<fight>>` as it stands in a passage. */
export interface WrittenFight extends Call {
  passage: string;
  /** The options that belong to its rules, and `rules` itself. */
  ofRules: Options;
}

const callsOf = (story: RunningStory, name: string): MacroCall[] =>
  findCalls(story).flatMap((calls) => calls.filter(({ macro }) => macro === name));

/** Read with the story's variables as they are now. Those that cannot be read yet are left out. */
export function writtenFights(story: RunningStory): WrittenFight[] {
  const { app, tools } = story;
  return callsOf(story, 'fight').flatMap(({ passage, raw }) => {
    const call = attempt(() => tools.readCall(app, 'fight', raw));
    if (!call) return [];
    const { fightOptions = {} } = app.catalog[String(call.options.rules ?? usualRules(call.ids))];
    const bearing = Object.entries(call.options).filter(([keyword]) => keyword === 'rules' || keyword in fightOptions);
    return { ...call, passage: passage.name, ofRules: Object.fromEntries(bearing) };
  });
}

const castOf = (listed: readonly string[]): string =>
  String([...new Set(entrantsOf(listed).map(({ id }) => id))].sort());

/** Whether it has these fighters, in any order and number. */
export const isBetween = (fight: WrittenFight, listed: readonly string[]): boolean =>
  castOf(fight.ids) === castOf(listed);

/** The first passage with a `<<fighter>>` for this id. */
export const passageDefining = (story: RunningStory, id: string): string | undefined =>
  callsOf(story, 'fighter').find((call) => idOf(call) === id)?.passage.name;
