/** The fight that is under way, from wherever in the story the reader is. */
import type { Dice } from '../../kernel/dice';
import type { FightEvent } from '../../kernel/fight';
import type { Seat } from '../../kernel/fighter';
import { amend, type Game, type Match } from '../../kernel/match';
import { seatKeys } from '../../kernel/result';
import type { ActContext } from '../../kernel/story-acts';
import type { App } from '../../play/app';
import { allDefinitions } from '../../play/definitions';
import { keepAftermath } from '../../play/fight/aftermath';
import { giveResult } from '../../play/fight/exits';
import { interruptedGame } from '../../play/fight/pauses';
import { gameFor, loadFight } from '../../play/fight/saved-fight';
import { andThen, syncedWithStory } from '../../play/fight/sync-with-story';
import { advanceFight } from '../../play/fight/turn';
import type { SavedFight } from '../../play/saving/format';
import { loadTournament } from '../../play/saving/saved';
import type { FightEnding } from '../../play/session';
import { readStory } from '../../play/story-values';

export function runningFight(app: App): SavedFight | undefined {
  const fight = loadFight(app);
  return fight?.result ? undefined : fight;
}

/** A fight's passage says how it ends, and the reader may be in another. */
function endingInOtherPassage(app: App, { key, resultIn }: SavedFight): FightEnding {
  return {
    options: { narrate: true },
    ended(fight) {
      // A bout counts in its tournament alone.
      if (loadTournament(app, key)) return {};
      const undo = keepAftermath(app, fight);
      if (resultIn) giveResult(app, { result: resultIn }, fight.result);
      return { undo, endedIn: app.host.passageName() };
    },
  };
}

/** Changes the running fight, as the story's variables now have it, and plays on as far as it can. */
export function changeRunningFight(
  app: App,
  fight: SavedFight,
  edit: (game: Game, draft: Match, context: ActContext) => void,
): void {
  const game = interruptedGame(app, gameFor(app, fight), fight);
  const progress = andThen(game, syncedWithStory(app, game, fight), (match) =>
    amend(game, match, (draft, dice, emit) => edit(game, draft, actContext(app, dice, emit))),
  );
  advanceFight(app, app.fightOnPage?.endingOf(fight.key) ?? endingInOtherPassage(app, fight), fight, progress);
}

export function actContext(app: App, dice: Dice, emit: (event: FightEvent) => void): ActContext {
  return { dice, emit, read: (expression) => readStory(app, expression), definitions: allDefinitions(app) };
}

/** By "rat-2", or by "rat" for the first of them who is still in it. */
export function seatOf(app: App, fight: SavedFight, id: string): Seat | undefined {
  const { ruleset } = gameFor(app, fight);
  const keys = seatKeys(fight.people);
  const seats = [...keys.keys()].filter((seat) => keys[seat] === id || fight.people[seat].id === id);
  return seats.find((seat) => ruleset.standing?.(fight.match.state, seat) !== false) ?? seats[0];
}
