/** Which fights a playtest must look for: those that readers may find otherwise than the story's start has them. */
import { attempt } from '../attempt';
import type { StoryFight } from '../check/check-calls';
import { uniqueBy } from '../finding';
import type { SoughtFight } from '../playtest/run-record';
import { findCalls } from '../story/find-calls';
import { runAtStart } from '../story/passage-order';
import type { RunningStory } from '../story/running-story';
import { withoutPack } from '../../twee/pack-markers';
import { placeOf } from './arrived-fights';
import { carriedVariables, unseenOnTheWay } from './caveats';
import { outlineOf } from './change-targets';
import { variableCode, type Change } from './changes';
import { matchupOf } from './matchup';

const CHANCE = /\b(random|either|pluck|shuffle)/i;
/** Macros of a script's that change fighters. */
const SCRIPTED = /\bhaymaker\.(fighter|maneuver|status|gear|affect|item|party)\b/;

const namesIn = (text: string): string[] => Array.from(text.matchAll(/\$(\w+)/g), ([, name]) => name);

/** `changes` are those that the author makes to variables. */
export function soughtFights(story: RunningStory, all: readonly StoryFight[], changes: Change[] = []): SoughtFight[] {
  const atStart = runAtStart(story.passages);
  const [start, later] = [true, false].map((wanted) =>
    story.passages.flatMap(({ name, text }) => (atStart.has(name) === wanted ? text : [])).join('\n'),
  );
  const inPlay = [later, ...story.scripts.map(({ text }) => withoutPack(text))].join('\n');
  const words = new Set(inPlay.split(/\W+/));
  const calls = findCalls(story);
  const hasOthers = calls.filter(({ macro }) => /^(fight|tournament|affect|skillcheck)$/.test(macro)).length > 1;
  const dropped = calls.flatMap(({ raw }) => namesIn(/\bdrops\b.*/s.exec(raw)?.[0] ?? ''));

  function mayDiffer({ story: own, call, written, caveats, whyNoOdds }: StoryFight): boolean {
    if (call.options.assume) return false;
    if (whyNoOdds || caveats.length || SCRIPTED.test(inPlay)) return true;
    const matchup = attempt(() => matchupOf(own, call));
    if (!matchup || unseenOnTheWay(matchup, written.passage.name).length) return true;
    if (calls.some(({ passage, kind, nested }) => passage.name === written.passage.name && kind && nested)) return true;
    const { reads } = outlineOf(matchup);
    if (reads.some((read) => /\w\(|\b(setup|settings)\b/.test(read))) return true;
    const bound = namesIn(JSON.stringify(matchup.setup.fighters.map(({ given }) => given)));
    const isBattle = Boolean(matchup.game.ruleset.explorable);
    const spent = isBattle ? [...namesIn(carriedVariables(matchup).join()), ...dropped] : undefined;
    return [...namesIn(reads.join()), ...(isBattle ? [] : bound)].some(
      (name) => words.has(name) || CHANCE.test(start) || (hasOthers && (spent?.includes(name) ?? true)),
    );
  }

  const sought = all.filter(mayDiffer).map(({ written, call, caveats, whyNoOdds }) => {
    const named = namesIn(written.passage.text);
    const code = variableCode(changes.filter(({ id }) => named.includes(namesIn(id)[0])));
    const hasVaryingFoes = Boolean(whyNoOdds ?? caveats.length) && /\$|`|\b_\w/.test(written.raw);
    return { ...placeOf(written), isOpen: Boolean(call.encounter) || hasVaryingFoes, code };
  });
  return uniqueBy(sought, ({ passage, raw }) => JSON.stringify([passage, raw]));
}
