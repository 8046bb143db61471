/** What one move does to the story: the saved fight, its log, the supplies, and the three events. */
import { seedStream } from '../../kernel/dice';
import type { FightEvent } from '../../kernel/fight';
import { copy, isSame } from '../../kernel/json';
import {
  amend,
  eventsOf,
  outcomeOf,
  playerOf,
  sideOf,
  startMatch,
  tacticsOf,
  type Exchange,
  type Match,
  type Progress,
} from '../../kernel/match';
import { resultOf } from '../../kernel/result';
import type { App } from '../app';
import { gameOf, rulesetNamed } from '../catalog';
import { personOf, seedOf } from '../describe-fight';
import { withActsHeld } from '../held-acts';
import type { FightStart } from '../module';
import type { SavedFight } from '../saving/format';
import type { FightEnding, FightPlan, Rematched } from '../session';
import { matchOptionsOf, writeToStory } from '../story-values';
import { draftEntriesOf, draftEntryOf, withEntries } from './log';
import type { DraftEntry } from './move-recorder';
import { setEndingAside } from './past-fights';
import { interruptedGame } from './pauses';
import { claimTerms, withTypingKept } from './players-words';
import { gameFor, storeFight } from './saved-fight';
import { andThen, syncedWithStory } from './sync-with-story';

const eventDetailOf = ({ rules, people }: SavedFight): object => ({
  rules,
  fighters: people.map(({ id, key }) => key ?? id),
});

/** With everyone who has joined, under the names that tell them apart. */
function withCast(app: App, fight: SavedFight): SavedFight {
  const people = gameFor(app, fight).ruleset.cast?.(fight.match.config, fight.match.state, app.say);
  return people && !isSame(people, fight.people) ? { ...fight, people } : fight;
}

/** Where fighters act one by one, a round's event holds all of their turns, over however many clicks. */
function wholeRounds(app: App, fight: SavedFight, exchanges: Exchange[]): { rounds: Exchange[]; rest?: FightEvent[] } {
  if (!gameFor(app, fight).ruleset.turnsTaken) return { rounds: exchanges.filter(({ turn }) => turn) };
  const rounds: Exchange[] = [];
  let rest = fight.roundSoFar ?? [];
  for (const { turn, events } of exchanges) {
    rest = [...rest, ...events.filter((event) => !('sum' in event))];
    if (turn) rounds.push({ turn, events: rest });
    if (turn) rest = [];
  }
  return { rounds, rest: rest.length ? copy(rest) : undefined };
}

/** Writes the log and saves the fight, with its ending if it has come to one. It returns the rounds to announce. */
function saveProgress(
  app: App,
  plan: FightEnding,
  before: SavedFight,
  exchanges: Exchange[],
  drafts: DraftEntry[],
): [SavedFight, Exchange[]] {
  const events = eventsOf(exchanges);
  const done = writeToStory(app, events, before.written);
  const { rounds, rest } = wholeRounds(app, before, exchanges);
  const written = Object.keys({ ...done.sets, ...done.adds }).length ? done : undefined;
  const told = withEntries(
    app,
    { ...before, written, roundSoFar: rest },
    drafts,
    Boolean(plan.options.narrate),
    plan.recorder,
  );
  const result = resultOf(gameFor(app, told), told.match, told.people);
  const fight = app.modules.reduce(
    (moved, module) => module.fightMoves?.(app, moved, events) ?? moved,
    result ? { ...told, result, ...plan.ended({ ...told, result }) } : told,
  );
  if (result) for (const module of app.modules) module.fightEnds?.(app, fight);
  storeFight(app, fight);
  return [fight, rounds];
}

/** Comes last, so that a handler finds everything in place, and may even leave the passage. */
function announceProgress(app: App, fight: SavedFight, rounds: Exchange[]): void {
  for (const { turn, events } of rounds) app.host.announce(':fightturn', { ...eventDetailOf(fight), turn, events });
  if (fight.result) app.host.announce(':fightend', fight.result);
}

export function beginFight(app: App, plan: FightPlan, last?: Rematched): void {
  const setup = plan.setup(last);
  const { options, fighters } = setup;
  const seed = seedOf(app, options);
  const game = gameOf(app.catalog, setup);
  const people = fighters.map(personOf);
  const start: FightStart = Object.assign(
    { people },
    ...app.modules.map((module) => module.fightBegins?.(app, game.ruleset, setup)),
  );
  const { match, exchanges } = startMatch(
    interruptedGame(app, game, start),
    setup,
    matchOptionsOf(app, Number(options.humans), seed),
  );
  const terms = claimTerms(app, plan.key, people);
  const begun = withCast(app, {
    key: plan.key,
    rules: String(options.rules),
    rulesVersion: rulesetNamed(app.catalog, String(options.rules)).stateVersion,
    ...start,
    tactics: fighters.map((fighter) => String(fighter.options.tactics)),
    scene: options.scene?.toString() ?? terms?.scene,
    revealedIn: plan.revealedIn,
    match: copy(match),
    flavor: { stream: seedStream(seed, 'flavor'), used: [] },
    log: [],
    resultIn: options.result?.toString(),
  });
  // Tactics that cannot play with the story's present supplies say so before anything has begun.
  prepareTactics(app, begun);
  const drafts = draftEntriesOf(app, begun, exchanges, Boolean(options.narrate));
  const moments = drafts.flatMap(({ beats }) => beats.flatMap((beat) => beat.moments));
  if (!moments.some(({ name }) => name === 'opening'))
    drafts.unshift(draftEntryOf({ name: 'opening', actor: 0, target: 1 }));
  setEndingAside(app, plan.key);
  withActsHeld(app, () => {
    const [fight, rounds] = saveProgress(app, plan, begun, exchanges, drafts);
    app.host.announce(':fightstart', { ...eventDetailOf(fight), scene: fight.scene });
    announceProgress(app, fight, rounds);
  });
}

export function advanceFight(app: App, plan: FightEnding, before: SavedFight, { match, exchanges }: Progress): void {
  const game = gameFor(app, before);
  const { ruleset } = game;
  const scored = !isSame(ruleset.tally(match.state), ruleset.tally(before.match.state));
  const fight = withCast(app, { ...withTypingKept(before), match, ...(scored && { scoredOn: match.state.turns }) });
  const drafts = draftEntriesOf(app, fight, exchanges, Boolean(plan.options.narrate));
  for (const seat of match.conceded.slice(before.match.conceded.length)) {
    drafts.unshift(
      draftEntryOf({
        name: 'surrender',
        actor: seat,
        // One who leads a party gives up on the turn of any of them.
        isByReader:
          match.humans === 1 &&
          fight.people.some((_, other) => other !== seat && sideOf(game, match, other) === sideOf(game, match, seat)),
        target: fight.people.findIndex((_, other) => sideOf(game, match, other) !== sideOf(game, match, seat)),
      }),
    );
  }
  const writes = { turn: 0, events: app.modules.flatMap((module) => module.writesAfterMove?.(app, game, fight) ?? []) };
  withActsHeld(app, () => announceProgress(app, ...saveProgress(app, plan, fight, [...exchanges, writes], drafts)));
}

/** Takes in what the story has changed since the last click, and goes on from a pause that the reader has come back from. */
export function syncFight(app: App, plan: FightPlan, fight: SavedFight): void {
  if (fight.result) return;
  const game = interruptedGame(app, gameFor(app, fight), fight);
  const told = syncedWithStory(app, game, fight);
  // One who strayed from the interrupt, and has come back by another way, is offered it again.
  const hasStrayed = fight.unanswered !== undefined && fight.unanswered !== app.host.previousPassage();
  const goOn = (draft: Match): unknown => (hasStrayed ? delete draft.pause?.followed : delete draft.pause);
  const progress = fight.match.pause?.followed ? andThen(game, told, (match) => amend(game, match, goOn)) : told;
  if (progress.exchanges.length || outcomeOf(game, progress.match))
    advanceFight(app, plan, { ...fight, unanswered: undefined }, progress);
  else if (!isSame(progress.match, fight.match))
    storeFight(app, { ...fight, unanswered: undefined, match: progress.match });
}

/** Sets each computer fighter thinking that has long thoughts. It throws if one of them cannot play this fight. */
export function prepareTactics(app: App, fight: SavedFight): Iterator<number>[] {
  const game = gameFor(app, fight);
  const { config, state, pending } = fight.match;
  return [...pending.keys()]
    .filter((seat) => playerOf(game, fight.match, seat) === null)
    .flatMap((seat) => tacticsOf(game, config, state, seat).prepare?.(game.ruleset.view(config, state, seat)) ?? []);
}
