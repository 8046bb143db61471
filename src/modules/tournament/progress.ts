/** A tournament from its draw to its champion, with no word of the page. */
import { withoutUndefined } from '../../kernel/json';
import { eventsOf, startMatch, watch } from '../../kernel/match';
import { required } from '../../kernel/mistake';
import { seatKeys, talliesOf, type FightResult } from '../../kernel/result';
import type { App } from '../../play/app';
import type { FightCall } from '../../play/call';
import { gameOf, rulesetNamed } from '../../play/catalog';
import { personOf, seedOf } from '../../play/describe-fight';
import { undoChanges } from '../../play/fight/aftermath';
import { exitKeyword, giveResult } from '../../play/fight/exits';
import { keepWaiting, setEndingAside, waitingEnding } from '../../play/fight/past-fights';
import { storeFight } from '../../play/fight/saved-fight';
import type { SavedTournament } from '../../play/saving/format';
import { loadSealed, loadTournament, storeTournament, writeSaved } from '../../play/saving/saved';
import { matchOptionsOf, writeToStory } from '../../play/story-values';
import { afterBout, boutSetup, hasPerson, nextBout, seatsOf } from './bouts';
import { championOf, drawBracket, placesOf } from './bracket';

export const isForPrize = (app: App, { setup }: FightCall): boolean =>
  Boolean(rulesetNamed(app.catalog, String(setup.options.rules)).prize);

export function tournamentResult({ bracket, people, fought }: SavedTournament): FightResult | null {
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

/** A tournament that is over keeps its Continue, or it could be won and paid for twice. */
function setChampionAside(app: App, nextKey: string): void {
  const last = loadSealed(app, 'tournament');
  const result = last && last.key !== nextKey && last.untilLeaving === false && tournamentResult(last);
  if (!result) return;
  const { outcome, reason } = result;
  const headline = app.say('tournament.champion', { name: last.people[required(championOf(last.bracket))].name });
  keepWaiting(app, withoutUndefined({ key: last.key, outcome, reason, headline, undo: last.undo }));
}

/** Draws a new bracket, in place of any that was here. */
export function beginTournament(app: App, key: string, { setup, options }: FightCall): void {
  undoChanges(app, (loadTournament(app, key) ?? waitingEnding(app, key))?.undo);
  setEndingAside(app, key);
  setChampionAside(app, key);
  storeFight(app, undefined);
  storeTournament(app, {
    key,
    people: setup.fighters.map(personOf),
    humans: Number(setup.options.humans),
    seed: seedOf(app, options),
    bracket: drawBracket(setup.fighters.length),
    fought: 0,
    draws: 0,
    byLot: [],
    untouched: true,
  });
}

/** Fights, by the real rules, every bout that is due and has no person in it. Each is saved as it ends. */
function playComputerBouts(app: App, start: SavedTournament, { options }: FightCall): SavedTournament {
  let tournament = start;
  for (let bout = nextBout(start); bout && !hasPerson(tournament, bout); bout = nextBout(tournament)) {
    const setup = boutSetup(app, tournament, seatsOf(bout), options);
    const game = gameOf(app.catalog, setup);
    const begun = startMatch(game, setup, matchOptionsOf(app, 0, seedOf(app, setup.options)));
    const { match, exchanges } = watch(game, begun.match, Infinity);
    writeToStory(app, eventsOf(exchanges));
    tournament = afterBout(app, tournament, game, match);
    storeTournament(app, tournament);
  }
  return tournament;
}

/** Plays on to the next bout with a person in it, or to the end, which it makes known once. */
export function playOn(app: App, start: SavedTournament, call: FightCall): void {
  const tournament = playComputerBouts(app, start, call);
  const result = tournamentResult(tournament);
  if (!result || tournament.untilLeaving !== undefined) return;
  storeTournament(app, { ...tournament, untilLeaving: !exitKeyword(call, result) });
  if (isForPrize(app, call)) writeSaved(app, { prize: tournament.people[required(championOf(tournament.bracket))].id });
  giveResult(app, call.options, result);
  app.host.announce(':tournamentend', result);
}
