/** What one move does to the story: the saved fight, its log, supplies, the fighters, and the three events. */
import { gameOf } from '../../src/catalog';
import type { Person } from '../../src/core/fighter';
import { copy } from '../../src/core/json';
import { outcomeOf, startMatch, type Exchange, type Game, type Match, type Progress } from '../../src/core/match';
import { resultOf } from '../../src/core/result';
import { defineFighter } from '../definitions';
import { ask } from '../describe-fight';
import { newFlavorMemory } from '../flavor/tell';
import { setVariable } from '../host';
import { catalog } from '../registry';
import { readSaved, withoutUndefined } from '../saving/saved';
import { chapterOf, chaptersOf, withChapters, type Chapter } from './log';
import { withTypingKept } from './narration';
import type { FightPlan } from './plan';
import { gameFor, storeFight, type SavedFight } from './saved-fight';

/** `State.random()` would tie the fight to whatever else the story rolls. */
export const freshSeed = (): string => Math.random().toString(36).slice(2);

export function announce(event: string, detail: object): void {
  document.dispatchEvent(new CustomEvent(event, { detail: copy(detail), bubbles: true }));
}

const headingOf = ({ rules, people }: SavedFight): object => ({ rules, fighters: people.map(({ id }) => id) });

export function personOf({ id, name, pronouns, portrait, like }: Person): Person {
  return withoutUndefined({ id, name, pronouns, portrait, like });
}

/** Makes the lasting changes of a finished match, such as wounds and xp. */
export function applyAftermath(game: Game, match: Match, people: readonly Person[]): void {
  const outcome = outcomeOf(game, match);
  const changes = (outcome && game.ruleset.aftermath?.(match.config, match.state, outcome)) ?? [];
  changes.forEach((options, seat) => Object.keys(options).length && defineFighter(people[seat].id, options));
}

/** What `<<prematch>>` settled, if it was about these fighters. */
export function preludeFor(people: readonly Person[]): { scene?: string } | undefined {
  const { prelude } = readSaved();
  return prelude && people.every(({ id }) => prelude.fighters.includes(id)) ? prelude : undefined;
}

function settle(
  plan: FightPlan,
  before: SavedFight,
  exchanges: Exchange[],
  chapters: Chapter[],
  starting: boolean,
): void {
  for (const { spends } of exchanges.flatMap(({ events }) => events)) if (spends) setVariable(spends, ask(spends) - 1);
  const game = gameFor(before);
  const result = resultOf(game, before.match, before.people) ?? undefined;
  const fight = { ...withChapters(before, chapters, Boolean(plan.options.narrate)), result };
  if (result) {
    applyAftermath(game, fight.match, fight.people);
    fight.fleeting = plan.ended(result);
  }
  storeFight(fight);

  // Last, so that a handler finds everything in place, and may even leave the passage.
  if (starting) announce(':fightstart', { ...headingOf(fight), scene: fight.scene });
  for (const { turn, events } of exchanges) if (turn) announce(':fightturn', { ...headingOf(fight), turn, events });
  if (result) announce(':fightend', result);
}

export function beginFight(plan: FightPlan): void {
  const setup = plan.setup();
  const { options, fighters } = setup;
  const seed = String(options.seed ?? freshSeed());
  const { match, exchanges } = startMatch(gameOf(catalog, setup), setup, { humans: Number(options.humans), seed, ask });
  const people = fighters.map(personOf);
  const fight: SavedFight = {
    key: plan.key,
    rules: String(options.rules),
    people,
    tactics: fighters.map((fighter) => String(fighter.options.tactics)),
    scene: (options.scene as string | undefined) ?? preludeFor(people)?.scene,
    match: copy(match),
    flavor: newFlavorMemory(seed),
    log: [],
  };
  const chapters = chaptersOf(fight, exchanges, Boolean(options.narrate));
  const opens = chapters.some(({ beats }) =>
    beats.some(({ moments }) => moments.some(({ name }) => name === 'opening')),
  );
  if (!opens) chapters.unshift(chapterOf({ name: 'opening', actor: 0, target: 1 }));
  settle(plan, fight, exchanges, chapters, true);
}

export function advanceFight(plan: FightPlan, before: SavedFight, { match, exchanges }: Progress): void {
  const fight = { ...withTypingKept(before), match };
  const chapters = chaptersOf(fight, exchanges, Boolean(plan.options.narrate));
  for (const seat of match.conceded.slice(before.match.conceded.length)) {
    chapters.unshift(chapterOf({ name: 'surrender', actor: seat, target: seat ? 0 : 1 }));
  }
  settle(plan, fight, exchanges, chapters, false);
}
