import { isStanding } from '../../../character/character';
import type { Wording } from '../../../character/wording';
import type { Seat } from '../../../kernel/fighter';
import { percent } from '../../../kernel/words';
import { options, waitingOn } from '../options';
import { MOST_WAYS, onACopy, totalChance, waysOf } from '../preview';
import { step } from '../resolve';
import type { Rulebook } from '../rulebook';
import type { Figures } from '../telling/chooser';
import { FLEE, partingAttack } from '../turn/act';
import type { State } from '../types';

/** Enough for a test of Luck, however many ways led up to it. */
const FEWEST_WAYS = 4;

/** The chances that Flee gets this fighter out of the fight alive, and that they are caught. */
function previewFlight(book: Rulebook, start: State, fleer: Seat): { away: number; caught: number } {
  const waysAfter = (state: State, seat: Seat, option: string, most: number): [State, number][] =>
    waysOf((dice) => {
      const battle = onACopy(book, state, dice);
      step(battle, Object.assign([], { [seat]: option }));
      return battle.state;
    }, most);

  /** Each side picks the reactions to the parting blow that suit it. */
  function chanceAway(ways: [State, number][], most: number): number {
    const share = Math.max(FEWEST_WAYS, Math.floor(most / ways.length));
    let total = 0;
    for (const [state, chance] of ways) {
      const [asked] = state.action ? waitingOn(book.config, state) : [];
      if (asked === undefined) total += state.ending && isStanding(state.fighters[fleer]) ? chance : 0;
      else {
        const answers = options(book.config, state, asked);
        const chances = answers.map((answer) => chanceAway(waysAfter(state, asked, answer, share), share));
        total += chance * (state.fighters[asked].side ? Math.min : Math.max)(...chances);
      }
    }
    return total;
  }

  const ways = waysAfter(start, fleer, FLEE, MOST_WAYS);
  return {
    away: chanceAway(ways, MOST_WAYS),
    caught: totalChance(ways.filter(([{ fleeFailures }]) => fleeFailures > start.fleeFailures)),
  };
}

export function flightFigures(book: Rulebook, state: State, seat: Seat, wording: Wording): Figures {
  const { away, caught } = previewFlight(book, state, seat);
  const isSafe = percent(away + caught) === '100';
  const wound = isSafe ? 'hint.parting' : away ? 'hint.parting.risky' : 'hint.parting.fatal';
  return {
    figure: wording.say('chance.flee', { percent: percent(away) }),
    hint:
      wording.list([partingAttack(book, state, seat) && wording.say(wound), caught && wording.say('hint.flee')]) ||
      undefined,
  };
}
