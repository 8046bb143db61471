/** The tactics that do not look ahead, and what all tactics share. */
import { amountIn } from '../../character/character';
import type { Seat } from '../../kernel/fighter';
import type { Tactics } from '../../kernel/tactics';
import { rulebookOf } from './definitions/compile-rulebook';
import type { BattleEvent } from './events';
import { choiceIn, DECLINE, isIdle, isWaste } from './options';
import type { Maneuver, Rulebook } from './rulebook';
import { FLEE } from './turn/act';
import { repertoire } from './turn/usable';
import type { State, View } from './types';

/** Whether `aim` lets this option be picked, out of those for the same maneuver. */
function suitsAim(
  book: Rulebook,
  state: State,
  aim: string | undefined,
  option: string,
  options: readonly string[],
): boolean {
  const choice = choiceIn(book, option);
  if (!choice || choice.maneuver.target !== 'foe' || choice.target < 0 || !aim || aim === 'random') return true;
  const health = amountIn(book, state.fighters[choice.target]);
  return options.every((other) => {
    const rival = choiceIn(book, other);
    if (rival?.maneuver !== choice.maneuver) return true;
    const theirs = amountIn(book, state.fighters[rival.target]);
    return aim === 'weakest' ? health <= theirs : health >= theirs;
  });
}

/** Shares each maneuver's weight evenly among the targets that its user's `aim` allows. No tactics flee. */
export function weighOptions(
  book: Rulebook,
  state: State,
  seat: Seat,
  options: readonly string[],
  weightOf: (maneuver: Maneuver) => number,
): number[] {
  const { aim } = book.kinds[state.fighters[seat].kind];
  const weights = new Array<number>(options.length).fill(0);
  let total = 0;
  // The options of one maneuver stand together.
  for (let from = 0, to = 0; from < options.length; from = to) {
    const maneuver = choiceIn(book, options[from])?.maneuver;
    let targets = 0;
    do targets += weights[to] = maneuver && suitsAim(book, state, aim, options[to], options) ? 1 : 0;
    while (++to < options.length && maneuver && choiceIn(book, options[to])?.maneuver === maneuver);
    const share = maneuver ? weightOf(maneuver) / targets : 0;
    for (let place = from; place < to; place++) total += weights[place] *= share;
  }
  if (total) return weights;
  return options.map((option) => Number(options.includes(DECLINE) ? option === DECLINE : option !== FLEE));
}

/** The same tactics, kept from what can do nothing. If that is everything, they try a foe for free, or wait. */
export const avoidingWaste = (tactics: Tactics<View, BattleEvent>): Tactics<View, BattleEvent> => ({
  ...tactics,
  weigh(view, options, memory) {
    const book = rulebookOf(view.config);
    const without = (test: typeof isIdle): string[] =>
      options.filter((option) => !test(book, view.state, view.seat ?? 0, option));
    const useful = without(isIdle);
    if (useful.length === options.length) return tactics.weigh(view, options, memory);
    const kept = useful.some((option) => option !== FLEE) ? useful : without(isWaste);
    const weights = tactics.weigh(view, kept, memory);
    return options.map((option) => weights[kept.indexOf(option)] ?? 0);
  },
});

const byWeight = ({ on, costs, supply, weight }: Maneuver): number => (on && (costs.length || supply) ? 0 : weight);

export const random: Tactics<View, BattleEvent> = avoidingWaste({
  weigh: ({ config, state, seat }, options) => weighOptions(rulebookOf(config), state, seat ?? 0, options, byWeight),
});

/** Takes the first usable maneuver that follows `after` in its user's list, going round. */
function firstUsable({ config, state, seat }: View, options: readonly string[], after: string): number[] {
  const book = rulebookOf(config);
  const usable = options.flatMap((option) => choiceIn(book, option)?.maneuver ?? []);
  const all = repertoire(book, state, state.fighters[seat ?? 0]);
  const start = all.findIndex(({ id }) => id === after) + 1;
  const wanted = [...all.slice(start), ...all, ...usable].find((maneuver) => usable.includes(maneuver));
  return weighOptions(book, state, seat ?? 0, options, (maneuver) => Number(maneuver === wanted));
}

export const inOrder: Tactics<View, BattleEvent> = avoidingWaste({
  weigh: (view, options) => firstUsable(view, options, ''),
});

export const cycle: Tactics<View, BattleEvent> = avoidingWaste({
  weigh: (view, options) => firstUsable(view, options, view.state.fighters[view.seat ?? 0].lastUsed),
});
