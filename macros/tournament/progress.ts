/** A tournament from its draw to its champion, with no word of the page. */
import { gameOf, rulesetNamed } from '../../src/catalog';
import { startMatch, watch } from '../../src/core/match';
import { seatKeys, talliesOf, type FightResult } from '../../src/core/result';
import { championOf, drawBracket, placesOf } from '../../src/tournament/bracket';
import { personOf, seedOf } from '../describe-fight';
import type { FightCall } from '../fight';
import { undoChanges } from '../fight/aftermath';
import { announce } from '../fight/announce';
import { exitKeyword, giveResult } from '../fight/exits';
import { storeFight } from '../fight/saved-fight';
import { catalog } from '../registry';
import { writeSaved } from '../saving/saved';
import { ask, spendSupplies } from '../story-values';
import { afterBout, boutSetup, hasPerson, nextBout, seatsOf } from './bouts';
import { loadTournament, storeTournament, type SavedTournament } from './saved-tournament';

export const isForPrize = ({ setup }: FightCall): boolean =>
  Boolean(rulesetNamed(catalog, String(setup.options.rules)).prize);

export function resultOf({ bracket, people, fought }: SavedTournament): FightResult | null {
  const champion = championOf(bracket);
  if (champion === null) return null;
  return {
    outcome: champion ? 'lose' : 'win',
    reason: 'tournament',
    winner: seatKeys(people)[champion],
    turns: fought,
    ...talliesOf({ places: placesOf(bracket) }, people),
  };
}

/** Draws a new bracket, in place of any that was here. */
export function beginTournament(key: string, { setup, options }: FightCall): void {
  undoChanges(loadTournament(key)?.undo);
  storeFight(undefined);
  storeTournament({
    key,
    people: setup.fighters.map(personOf),
    humans: Number(setup.options.humans),
    seed: seedOf(options),
    bracket: drawBracket(setup.fighters.length),
    fought: 0,
    draws: 0,
    byLot: [],
  });
}

/** Fights, by the real rules, every bout that is due and has no person in it. Each is saved as it ends. */
function playComputerBouts(start: SavedTournament, { options }: FightCall): SavedTournament {
  let tournament = start;
  for (let bout = nextBout(start); bout && !hasPerson(tournament, bout); bout = nextBout(tournament)) {
    const setup = boutSetup(tournament, seatsOf(bout), options);
    const game = gameOf(catalog, setup);
    const begun = startMatch(game, setup, { humans: 0, seed: seedOf(setup.options), ask });
    const { match, exchanges } = watch(game, begun.match, Infinity);
    spendSupplies(exchanges);
    tournament = afterBout(tournament, game, match);
    storeTournament(tournament);
  }
  return tournament;
}

/** Plays on to the next bout with a person in it, or to the end, which it makes known once. */
export function playOn(start: SavedTournament, call: FightCall): void {
  const tournament = playComputerBouts(start, call);
  const result = resultOf(tournament);
  if (!result || tournament.fleeting !== undefined) return;
  storeTournament({ ...tournament, fleeting: !exitKeyword(call, result) });
  if (isForPrize(call)) writeSaved({ prize: tournament.people[championOf(tournament.bracket) as number].id });
  giveResult(call.options, result);
  announce(':tournamentend', result);
}
