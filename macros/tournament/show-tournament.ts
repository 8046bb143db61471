import { outcomeOf } from '../../src/core/match';
import { seatKeys, talliesOf, type FightResult } from '../../src/core/result';
import type { Outcome } from '../../src/core/ruleset';
import { championOf, drawBracket, placesOf, type Bout } from '../../src/tournament/bracket';
import { bracketView } from '../../src/ui/bracket/bracket-view';
import { h } from '../../src/ui/dom';
import type { Action } from '../../src/ui/fight-page';
import { guardPresses } from '../../src/ui/presses';
import { defineFighter } from '../definitions';
import { describeFighter } from '../describe-fight';
import type { FightCall } from '../fight';
import { endingActions, exitKeyword, giveResult } from '../fight/exits';
import type { FightPlan } from '../fight/plan';
import { gameFor, loadFight, storeFight } from '../fight/saved-fight';
import { showFight } from '../fight/show-fight';
import { announce, freshSeed, personOf } from '../fight/turn';
import { currentMoment } from '../host';
import type { Show } from '../place';
import { say } from '../registry';
import { recording } from '../saving/moment';
import { readSaved, writeSaved } from '../saving/saved';
import { afterBout, boutSetup, nextBout, playComputerBouts, seatsOf } from './bouts';
import { bracketPageOf } from './bracket-page';
import { loadTournament, storeTournament, type SavedTournament } from './saved-tournament';

const hasPrize = ({ setup }: FightCall): boolean => setup.options.rules === 'stances';

function newTournament(key: string, { setup, options }: FightCall): SavedTournament {
  const seed = String(options.seed ?? freshSeed());
  const bracket = drawBracket(setup.fighters.length);
  return {
    key,
    people: setup.fighters.map(personOf),
    humans: Number(setup.options.humans),
    seed,
    wounds: options['keep-wounds']
      ? setup.fighters.map(({ id }) => Number(describeFighter(id).options.wounds))
      : undefined,
    bracket,
    fought: 0,
    draws: 0,
    byLot: [],
  };
}

function resultOf({ bracket, people, fought }: SavedTournament): FightResult | null {
  const champion = championOf(bracket);
  if (champion === null) return null;
  const places = talliesOf({ places: placesOf(bracket) }, people);
  return {
    outcome: champion ? 'lose' : 'win',
    reason: 'tournament',
    winner: seatKeys(people)[champion],
    turns: fought,
    ...places,
  };
}

/** Plays on to the next bout with a person in it, or to the end, which it then makes known. */
function moveOn(call: FightCall, before: SavedTournament): void {
  const tournament = playComputerBouts(before, call.options);
  const result = resultOf(tournament);
  storeTournament({ ...tournament, fleeting: result ? !exitKeyword(call, result) : undefined });
  if (!result) return;
  if (hasPrize(call)) writeSaved({ prize: tournament.people[championOf(tournament.bracket) as number].id });
  giveResult(call.options, result);
  announce(':tournamentend', result);
}

export function tournamentShow(key: string, call: FightCall): Show {
  return (root, fail) => {
    const moment = currentMoment();
    const current = (): SavedTournament => loadTournament(key) as SavedTournament;

    const plan: FightPlan = {
      key,
      options: call.setup.options,
      setup: () => boutSetup(current(), seatsOf(nextBout(current()) as Bout), call.options),
      ended: () => false,
      exits(fight) {
        const outcome = outcomeOf(gameFor(fight), fight.match) as Outcome;
        const after = afterBout(current(), nextBout(current()) as Bout, outcome);
        const drawn = after.draws > 0 && outcome.reason !== 'stopped';
        const run = (): void =>
          act(() => {
            storeFight(undefined);
            moveOn(call, after);
          }, drawn);
        return [{ id: 'continue', label: say(drawn ? 'tournament.again' : 'fight.continue'), run }];
      },
    };

    function begin(): void {
      const last = loadTournament(key);
      last?.wounds?.forEach((wounds, entrant) => defineFighter(last.people[entrant].id, { wounds }));
      storeFight(undefined);
      moveOn(call, newTournament(key, call));
    }

    function showBracket(tournament: SavedTournament): void {
      const result = resultOf(tournament);
      const restart = { id: 'rematch', label: say('tournament.restart'), run: () => act(begin) };
      const actions: Action[] = result
        ? endingActions(call, result, () => storeTournament(undefined), restart)
        : [{ id: 'fight', label: say('tournament.fight'), run: () => act(undefined, true) }];
      const page = bracketPageOf(tournament, hasPrize(call) ? readSaved().prize : undefined, actions);
      const sheet = h(
        'div',
        { class: 'haymaker-sheet haymaker-bracket', 'data-result': result?.outcome },
        bracketView(page, say),
      );
      guardPresses(sheet, () => '');
      root.replaceChildren(sheet);
    }

    function act(change?: () => void, fighting: boolean = false): void {
      if (currentMoment() !== moment) return;
      const focused = root.contains(document.activeElement);
      try {
        if (change) recording(change);
        if (currentMoment() !== moment) return;
        if (fighting || loadFight(key)) showFight(root, plan, fail);
        else showBracket(current());
      } catch (error) {
        fail(error);
      }
      if (focused)
        root.querySelector<HTMLElement>('.haymaker-actions .haymaker-primary, .haymaker-choices button')?.focus();
    }

    act(loadTournament(key) ? undefined : begin);
  };
}
