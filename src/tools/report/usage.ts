import * as brawlWorkings from '../../modules/brawl/workings';
import type { FightSetup } from '../../kernel/fighter';
import { copy } from '../../kernel/json';
import type { Tactics } from '../../kernel/tactics';
import { counter, MOST_STATES_IN_PLAY, perfect } from '../../odds/best-play';
import { whyUnsolvable } from '../../odds/markov-game/build-game';
import { exactChances, type VisitListener } from '../../odds/markov-game/exact-chances';
import { anyStartState, prepareFight, type PreparedFight } from '../../odds/prepared-fight';
import { subtask, type Work } from '../../odds/slices';
import type { Matchup } from '../odds/matchup';

/** By maneuver, the share of its owner's attacks or defenses that it makes up. One never on offer is absent. */
export type Usage = Map<string, number>;

export interface Study {
  bout: PreparedFight;
  /** How the fight was cut down so that it could be solved. */
  cuts: string[];
}

/** The fight, less whatever keeps it from being solved. Returns the obstacle if that is not enough. */
export function studyOf({ setup, game: { ruleset }, request }: Matchup): Study | string {
  const cut: FightSetup = copy(setup);
  const cuts: string[] = [];
  const { maneuvers } = ruleset.configure(setup) as brawlWorkings.Config;
  if (Object.values(maneuvers).some(({ kind }) => kind === 'item')) cuts.push('without items');
  for (const { options } of cut.fighters) {
    options.attacks = (options.attacks as string[]).filter((id) => maneuvers[id].kind !== 'item');
  }

  const whole = prepareFight(ruleset, cut, request.ask);
  // `perfect` also allows for every maneuver being unlocked.
  const states = [whole, { ...whole, answers: undefined }].map((bout) => anyStartState(bout) as brawlWorkings.State);
  const most = Math.max(
    ...states.map((state) => brawlWorkings.solvable.situations(whole.config as brawlWorkings.Config, state)),
  );
  const [first, second] = states[0].health;
  const room = MOST_STATES_IN_PLAY / most;
  if (first * second > room) {
    const scale = Math.sqrt(room / (first * second));
    const health = [first, second].map((own) => Math.max(1, Math.floor(Math.min(own * scale, room))));
    cut.fighters.forEach(({ options }, seat) => Object.assign(options, { health: health[seat], wounds: 0 }));
    cuts.push(`with Health cut to ${health.join(' and ')}`);
  }
  const bout = prepareFight(ruleset, cut, request.ask);
  const obstacles = [bout, { ...bout, answers: undefined }].map((one) =>
    whyUnsolvable(one, anyStartState(one), MOST_STATES_IN_PLAY),
  );
  return obstacles.find(Boolean) ?? { bout, cuts };
}

/** By seat, how often these tactics pick each maneuver, or null if that cannot be exact. */
function* usageUnder(bout: PreparedFight, tactics: Tactics[], planner: number): Work<Usage[] | null> {
  const view = bout.ruleset.view(bout.config, anyStartState(bout), planner);
  yield* subtask(tactics[planner].prepare?.(view) as Iterator<number>, 0, 0.3);
  const picks: Usage[] = [new Map(), new Map()];
  const attacks = [0, 0];
  const visit: VisitListener = ({ state, options, transitions }, mixes, visits) => {
    if (!transitions.length || !visits) return;
    attacks[(state as brawlWorkings.State).attacker] += visits;
    options.forEach((ids, seat) =>
      ids.forEach((id, option) => picks[seat].set(id, (picks[seat].get(id) ?? 0) + visits * mixes[seat][option])),
    );
  };
  if (!(yield* subtask(exactChances(bout, tactics, visit), 0.3, 1))) return null;
  const { fighters } = bout.config as brawlWorkings.Config;
  const turnsFor = (id: string, seat: number): number => attacks[fighters[seat].attacks.includes(id) ? seat : 1 - seat];
  return picks.map((own, seat) => new Map([...own].map(([id, times]) => [id, times / turnsFor(id, seat)])));
}

export function usageInPerfectPlay(bout: PreparedFight): Work<Usage[] | null> {
  const both = perfect(bout.ruleset);
  return usageUnder(bout, [both, both], 0);
}

export function usageInBestReply(bout: PreparedFight, seat: number, rival: Tactics): Work<Usage[] | null> {
  const reply = counter(bout.ruleset, rival);
  return usageUnder(bout, seat ? [rival, reply] : [reply, rival], seat);
}
