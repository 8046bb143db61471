/** Takes runs past the parts of a story that have no bearing on a fight, such as the other tales on its front page. */
import { withoutPack } from '../../twee/pack-markers';
import { attempt } from '../attempt';
import type { StoryFight } from '../check/check-calls';
import type { Search } from '../playtest/run-record';
import { findCalls } from '../story/find-calls';
import { linksOf, runAtStart, textsAsRun, variablesIn } from '../story/passage-order';
import type { RunningStory } from '../story/running-story';
import { outlineOf } from './change-targets';
import { matchupOf, membersIn } from './matchup';

/** A call of a script's that changes fighters. */
export const SCRIPTED =
  /\bhaymaker\.(affect|give|take|rest|party\.\w+|(fighter|maneuver|status|gear|item)(?=\([^)]*,))\b/;
const EVERYWHERE = /^(Passage(Ready|Header|Footer|Done)|Story(Caption|Menu))$/;
const SET_BY_SCRIPT = /(?:\.|Var\(['"]\$)(\w+)(?:\.\w+)*(?:['"],|\s*[-+*/]?=(?!=)|\+\+|--|\.push\()/g;
const ONLY_READS = /<<(if|elseif|switch|print|=|-)\s.*?>>/gs;

export const scriptsOf = ({ scripts }: RunningStory): string => scripts.map(({ text }) => withoutPack(text)).join('\n');

interface Needs {
  variables: string[];
  ids: string[];
  own: string[];
  hasParty: boolean;
}

function needsOf({ story, call, setup, written }: StoryFight): Needs {
  const matchup = attempt(() => matchupOf(story, call));
  const { parts = {}, reads = [], drops = [] } = matchup ? outlineOf(matchup) : {};
  const given = setup.fighters.map((fighter) => fighter.given);
  return {
    variables: variablesIn(JSON.stringify([reads, drops, given, written.raw])),
    ids: Object.values(parts).flatMap((each) => Object.keys(Object(each))),
    own: setup.fighters.flatMap(({ id, side }, seat) => ((side ?? seat) ? [] : id)),
    hasParty: membersIn({ setup }).length > 0,
  };
}

/** Gives, for a fight, the passages that may change how readers come to it; or all, where that cannot be told. */
export function bearingsIn(story: RunningStory, fights: readonly StoryFight[]): (fight: StoryFight) => Set<string> {
  const atStart = runAtStart(story.passages);
  const all = [...textsAsRun(story.passages)];
  const flavor = new Set(story.flavor.map(({ name }) => name));
  const texts = all.filter(([name]) => !atStart.has(name) && !flavor.has(name) && !EVERYWHERE.test(name));
  const written = new Map(all.map(([name, text]) => [name, variablesIn(text.replace(ONLY_READS, ''))]));
  const needs = new Map(fights.map((fight) => [fight, needsOf(fight)]));
  const calls = findCalls(story).filter(({ macro }) => macro !== 'fightercard');
  // What a script or a header sets may change in any passage.
  const anywhere = new Set([
    ...Array.from(scriptsOf(story).matchAll(SET_BY_SCRIPT), ([, name]) => name),
    ...all.flatMap(([name]) => (EVERYWHERE.test(name) && written.get(name)) || []),
  ]);

  return (fight) => {
    const { variables, ids, own, hasParty } = needs.get(fight) ?? needsOf(fight);
    if (variables.some((name) => anywhere.has(name))) return new Set(texts.map(([name]) => name));
    const asksScript = /\bsetup\./.test(fight.written.raw);
    const markup = calls.flatMap(({ macro, id, typed, raw }) =>
      hasParty || (!/^(fight|tournament)$/.test(macro) && (id ? ids.includes(id) : asksScript || /^\s*[$_`]/.test(raw)))
        ? `<<${typed}${raw}`
        : [],
    );
    const relevant = new Set(variables);
    const bearing = new Set([fight.written.passage.name]);
    for (let size = -1; size < bearing.size + relevant.size;) {
      size = bearing.size + relevant.size;
      for (const [other, each] of needs)
        if (each.own.some((id) => own.includes(id)) || each.variables.some((name) => relevant.has(name)))
          markup.push(`<<${other.written.typed}${other.written.raw}`);
      const signs = [...new Set(markup)];
      for (const [name, text] of texts) {
        const changes = written.get(name)?.some((each) => relevant.has(each)) || SCRIPTED.test(text);
        if (changes || (!bearing.has(name) && signs.some((sign) => text.includes(sign)))) bearing.add(name);
        if (bearing.has(name)) for (const each of variablesIn(text)) relevant.add(each);
      }
    }
    return bearing;
  };
}

/** For each passage that comes before all of `bearing`, the links that begin a shortest way to one of those. */
export function shortcutsTo(story: RunningStory, start: string, bearing: Set<string>): Search['shortcuts'] {
  const links = linksOf(textsAsRun(story.passages));
  const before = new Set([start]);
  for (const name of before) if (!bearing.has(name)) for (const next of links.get(name) ?? []) before.add(next);
  const sources = new Map([...before].map((name): [string, string[]] => [name, []]));
  for (const name of before)
    if (!bearing.has(name)) for (const next of links.get(name) ?? []) sources.get(next)?.push(name);
  const shortcuts = new Map<string, Set<string>>();
  for (const gate of [...before].filter((name) => bearing.has(name))) {
    const distances = new Map([[gate, 0]]);
    for (const [name, distance] of distances) {
      for (const source of sources.get(name) ?? []) {
        if (!distances.has(source)) distances.set(source, distance + 1);
        if (distances.get(source) === distance + 1) shortcuts.set(source, new Set(shortcuts.get(source)).add(name));
      }
    }
  }
  return [...shortcuts].map(([passage, targets]) => [passage, [...targets]]);
}
