/** Which fights a playtest must look for: those that readers may find otherwise than the story's start has them. */
import { withoutPack } from '../../twee/pack-markers';
import { attempt } from '../attempt';
import type { StoryFight } from '../check/check-calls';
import { uniqueBy } from '../finding';
import type { Search, SoughtFight } from '../playtest/run-record';
import { findCalls } from '../story/find-calls';
import { runAtStart, variablesIn } from '../story/passage-order';
import type { RunningStory } from '../story/running-story';
import { placeOf } from './arrived-fights';
import { carriedVariables, unseenOnTheWay } from './caveats';
import { outlineOf } from './change-targets';
import { variableCode, type Change } from './changes';
import { matchupOf } from './matchup';
import { writtenLineup } from './plan-fight';
import { bearingsIn, SCRIPTED, scriptsOf, shortcutsTo } from './routes';

const CHANCE = /\b(random|either|pluck|shuffle)/i;

function differingIn(story: RunningStory): (fight: StoryFight) => boolean {
  const atStart = runAtStart(story.passages);
  const [start, later] = [true, false].map((wanted) =>
    story.passages.flatMap(({ name, text }) => (atStart.has(name) === wanted ? text : [])).join('\n'),
  );
  const inPlay = [later, scriptsOf(story)].join('\n');
  const words = new Set(inPlay.split(/\W+/));
  const code = [...story.passages.filter(({ name }) => !atStart.has(name)), ...story.scripts];
  const scripted = new Set(
    code
      .map(({ text }) => withoutPack(text))
      .flatMap((text) => (SCRIPTED.test(text) ? text.toLowerCase().split(/["'`]/) : [])),
  );
  const calls = findCalls(story);
  const hasOthers = calls.filter(({ macro }) => /^(fight|tournament|affect|skillcheck)$/.test(macro)).length > 1;
  const dropped = calls.flatMap(({ raw }) => variablesIn(/\bdrops\b.*/s.exec(raw)?.[0] ?? ''));

  return ({ story: own, call, written, caveats, whyNoOdds }) => {
    if (call.options.assume) return false;
    if (whyNoOdds || caveats.length) return true;
    const matchup = attempt(() => matchupOf(own, call));
    if (!matchup || unseenOnTheWay(matchup, written.passage.name).length) return true;
    if (calls.some(({ passage, kind, nested }) => passage.name === written.passage.name && kind && nested)) return true;
    const { reads, parts } = outlineOf(matchup);
    const ids = Object.values(parts).flatMap((each) => Object.keys(each));
    if (ids.some((id) => scripted.has(id))) return true;
    if (reads.some((read) => /\w\(|\b(setup|settings)\b/.test(read))) return true;
    const bound = variablesIn(JSON.stringify(matchup.setup.fighters.map(({ given }) => given)));
    const isBattle = Boolean(matchup.game.ruleset.explorable);
    const spent = isBattle ? [...variablesIn(carriedVariables(matchup).join()), ...dropped] : undefined;
    return [...variablesIn(reads.join()), ...(isBattle ? [] : bound)].some(
      (name) => words.has(name) || CHANCE.test(start) || (hasOthers && (spent?.includes(name) ?? true)),
    );
  };
}

function soughtAs({ written, call }: StoryFight, changes: Change[]): SoughtFight {
  const named = variablesIn(written.passage.text);
  const code = variableCode(changes.filter(({ id }) => named.includes(variablesIn(id)[0])));
  const hasVaryingFoes = written.macro === 'fight' && /\$|\b_\w|either|random/.test(writtenLineup(written));
  return { ...placeOf(written), isOpen: Boolean(call.encounter) || hasVaryingFoes, code };
}

export interface SearchOptions {
  /** The passage at which runs start. */
  start: string;
  /** Only the fights in these passages. */
  only?: readonly string[];
  /** Those that the author makes to variables. */
  changes?: Change[];
}

/** None, if no playtest is needed. Fights on which the same passages bear are looked for by the same runs. */
export function searchesFor(story: RunningStory, all: readonly StoryFight[], options: SearchOptions): Search[] {
  const { start, only, changes = [] } = options;
  const asked = all.filter(({ written }) => only?.includes(written.passage.name) ?? true);
  const sought = asked.filter(differingIn(story));
  if (!sought.length) return [];
  const bearingOn = bearingsIn(story, all);
  let tales: { fights: StoryFight[]; bearing: Set<string> }[] = [];
  for (const fight of sought) {
    const bearing = bearingOn(fight);
    const same = tales.filter((tale) => only || [...bearing].some((name) => tale.bearing.has(name)));
    const joined = {
      fights: [...same.flatMap((tale) => tale.fights), fight],
      bearing: new Set([...same.flatMap((tale) => [...tale.bearing]), ...bearing]),
    };
    tales = [...tales.filter((tale) => !same.includes(tale)), joined];
  }
  return tales.map(({ fights, bearing }) => ({
    fights: uniqueBy(
      fights.map((fight) => soughtAs(fight, changes)),
      ({ passage, raw }) => JSON.stringify([passage, raw]),
    ),
    bearing: [...bearing],
    shortcuts: shortcutsTo(story, start, bearing),
  }));
}
