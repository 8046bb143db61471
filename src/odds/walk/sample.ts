import type { Role } from '../../kernel/fighter';
import { verdictOf } from '../../kernel/result';
import type { Ruleset } from '../../kernel/ruleset';
import type { Chances } from '../chances';
import type { Bout } from '../openings';
import { simulate, type Trial } from '../simulate';
import type { Work } from '../slices';
import type { Course } from './course';
import { Ledger } from './ledger';
import type { Leg } from './legs';
import { isClick, isReaders } from './moves';

/** The same rules, with all of the reader's side left to these tactics. */
function withReaders(ruleset: Ruleset, tactics: string): Ruleset {
  const { roleOf } = ruleset;
  const recast = (role: Role): Role => (role.side ? role : { ...role, tactics });
  return roleOf ? { ...ruleset, roleOf: (config, state, seat) => recast(roleOf(config, state, seat)) } : ruleset;
}

/** The figures of so many fights in a row, by simulation. For `best`, the rules' cleverest tactics stand in. */
export function* sample(
  first: Leg,
  fights: number,
  best: boolean,
  trial: Trial,
): Work<Chances & Course & { margin: number; fights: number }> {
  const boutOf = ({ arrival, explorable }: Leg): Bout =>
    best ? { ...arrival, ruleset: withReaders(arrival.ruleset, explorable.nextBest) } : arrival;
  const ledger = new Ledger();
  const through = new Array<number>(fights).fill(0);
  const picks = new Map<string, number>();
  let clicks = 0;
  let leg = first;

  const estimate = yield* simulate(boutOf(first), [], {
    ...trial,
    follower: {
      opened(state) {
        leg = first;
        ledger.open(leg.explorable.holdings(leg.config, state), 1);
      },
      chose(state, seat, options, option) {
        if (isClick(leg, state, seat)) clicks++;
        if (!best || !isReaders(leg, state, seat)) return;
        for (const offered of options) {
          const name = leg.explorable.maneuverOf(leg.arrival.config, offered);
          if (name) picks.set(name, (picks.get(name) ?? 0) + Number(offered === option));
        }
      },
      ended(state, outcome) {
        if (verdictOf(outcome) !== 'win') return undefined;
        through[leg.place]++;
        const next = leg.after(state);
        if (!next) ledger.close(leg.explorable.holdings(leg.config, state), 1);
        return next && boutOf((leg = next));
      },
    },
  });
  const mean = (count: number): number => count / estimate.fights;
  return {
    ...estimate,
    clicks: mean(clicks),
    costs: ledger.costs(),
    through: through.map(mean),
    ...(best && { picks: Object.fromEntries([...picks].map(([name, count]) => [name, mean(count)])) }),
  };
}
