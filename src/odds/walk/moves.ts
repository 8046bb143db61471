import type { Seat } from '../../kernel/fighter';
import { tacticsOf } from '../../kernel/match';
import type { FightState } from '../../kernel/fight';
import type { AnyTactics } from '../../kernel/tactics';
import { checkedWeights } from '../mixes';
import type { Leg } from './legs';
import { OutOfReach } from './reach';

/** The options that best play picks from. */
export function freeOptions({ ruleset, config, explorable }: Leg, state: FightState, seat: Seat): readonly string[] {
  const options = ruleset.options(config, state, seat);
  return options.includes(explorable.flight) ? options.filter((option) => option !== explorable.flight) : options;
}

export const isReaders = ({ ruleset, config }: Leg, state: FightState, seat: Seat): boolean =>
  ruleset.roleOf?.(config, state, seat).side === 0;

/** Whether a choice of this seat's is a click of the reader's. */
export const isClick = ({ ruleset, config }: Leg, state: FightState, seat: Seat): boolean =>
  ruleset.roleOf?.(config, state, seat).player === 0;

export function trustedTactics({ ruleset, config, explorable }: Leg, state: FightState, seat: Seat): AnyTactics {
  const tactics = tacticsOf({ ruleset, tactics: [] }, config, state, seat);
  if (!explorable.trusts(tactics)) throw new OutOfReach("tactics of the story's own are in play");
  return tactics;
}

/** The chance of each option under these tactics. */
export function sharesOf(
  { ruleset, config }: Leg,
  state: FightState,
  seat: Seat,
  tactics: AnyTactics,
  options: readonly string[],
): number[] {
  const weights = checkedWeights(tactics.weigh(ruleset.view(config, state, seat), options, null), options);
  const total = options.reduce((sum, _, place) => sum + weights[place], 0);
  // With no weight anywhere, play takes the first option.
  return options.map((_, place) => (total > 0 ? weights[place] / total : Number(!place)));
}

/** As `resolve` takes them. */
export function choicesOf(seat: Seat, option: string): string[] {
  const choices: string[] = [];
  choices[seat] = option;
  return choices;
}
