/** What one move does to the story: the saved fight, its log, the supplies, and the three events. */
import { gameOf } from '../../src/catalog';
import { copy } from '../../src/core/json';
import { informed, outcomeOf, startMatch, type Exchange, type Progress } from '../../src/core/match';
import { resultOf } from '../../src/core/result';
import { personOf, seedOf } from '../describe-fight';
import { newFlavorMemory } from '../flavor/tell';
import { catalog } from '../registry';
import { sumOf } from '../saving/seal';
import { ask, spendSupplies } from '../story-values';
import { announce } from './announce';
import { chapterOf, chaptersOf, withChapters, type Chapter } from './log';
import { withTypingKept } from './narration';
import type { FightPlan } from './plan';
import { claimPrelude } from './prelude';
import { gameFor, storeFight, type SavedFight } from './saved-fight';
import { prepareMinds } from './thinking';

const headingOf = ({ rules, people }: SavedFight): object => ({ rules, fighters: people.map(({ id }) => id) });

/** Tells the chapters and saves the fight, with its ending if it has come to one. */
function settle(plan: FightPlan, before: SavedFight, exchanges: Exchange[], chapters: Chapter[]): SavedFight {
  spendSupplies(exchanges);
  const told = withChapters(before, chapters, Boolean(plan.options.narrate));
  const result = resultOf(gameFor(told), told.match, told.people);
  const fight = result ? { ...told, result, ...plan.ended({ ...told, result }) } : told;
  storeFight(fight);
  return fight;
}

/** Comes last, so that a handler finds everything in place, and may even leave the passage. */
function announceProgress(fight: SavedFight, exchanges: Exchange[]): void {
  for (const { turn, events } of exchanges) if (turn) announce(':fightturn', { ...headingOf(fight), turn, events });
  if (fight.result) announce(':fightend', fight.result);
}

export function beginFight(plan: FightPlan, last?: SavedFight): void {
  const setup = plan.setup(last);
  const { options, fighters } = setup;
  const seed = seedOf(options);
  const { match, exchanges } = startMatch(gameOf(catalog, setup), setup, { humans: Number(options.humans), seed, ask });
  const people = fighters.map(personOf);
  const prelude = claimPrelude(plan.key, people);
  const begun: SavedFight = {
    key: plan.key,
    rules: String(options.rules),
    people,
    tactics: fighters.map((fighter) => String(fighter.options.tactics)),
    scene: (options.scene as string | undefined) ?? prelude?.scene,
    revealedIn: plan.revealedIn,
    match: copy(match),
    flavor: newFlavorMemory(seed),
    log: [],
  };
  // Tactics that cannot play with the story's present supplies say so before anything has begun.
  prepareMinds(begun);
  const chapters = chaptersOf(begun, exchanges, Boolean(options.narrate));
  const moments = chapters.flatMap(({ beats }) => beats.flatMap((beat) => beat.moments));
  if (!moments.some(({ name }) => name === 'opening'))
    chapters.unshift(chapterOf({ name: 'opening', actor: 0, target: 1 }));
  const fight = settle(plan, begun, exchanges, chapters);
  announce(':fightstart', { ...headingOf(fight), scene: fight.scene });
  announceProgress(fight, exchanges);
}

export function advanceFight(plan: FightPlan, before: SavedFight, { match, exchanges }: Progress): void {
  const { ruleset } = gameFor(before);
  const scored = sumOf(ruleset.tally(match.state)) !== sumOf(ruleset.tally(before.match.state));
  const fight = { ...withTypingKept(before), match, ...(scored && { scoredOn: match.state.turns }) };
  const chapters = chaptersOf(fight, exchanges, Boolean(plan.options.narrate));
  for (const seat of match.conceded.slice(before.match.conceded.length)) {
    chapters.unshift(chapterOf({ name: 'surrender', actor: seat, target: seat ? 0 : 1 }));
  }
  announceProgress(settle(plan, fight, exchanges, chapters), exchanges);
}

/** The story may have changed since the last click: a potion bought, a knife found. */
export function hearStory(plan: FightPlan, fight: SavedFight): void {
  if (fight.result) return;
  const game = gameFor(fight);
  const match = informed(game, fight.match, ask);
  if (outcomeOf(game, match)) advanceFight(plan, fight, { match, exchanges: [] });
  else if (match !== fight.match) storeFight({ ...fight, match });
}
