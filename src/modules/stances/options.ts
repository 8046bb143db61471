import type { Seat } from '../../kernel/fighter';
import { NOTHING_TO_DECIDE } from '../../kernel/fight';
import { GAINS, mayLevel } from './levels';
import { writePick } from './pick';
import { budgetOf, POWER_IDS, POWERS } from './powers';
import { STANCES } from './stances';
import type { Config, Duellist, PowerId, State } from './types';

const LISTS_KEPT = 200;

export function standingSeats(fighters: readonly Duellist[]): Seat[] {
  return fighters.map((_, seat) => seat).filter((seat) => !fighters[seat].fell);
}

export function foesOf(fighters: readonly Duellist[], seat: Seat): Seat[] {
  return standingSeats(fighters).filter((foe) => foe !== seat);
}

export function waitingOn(config: Config, state: State): Seat[] {
  return standingSeats(state.fighters).filter((seat) => {
    if (state.phase === 'level') return mayLevel(config, state, seat);
    // Everyone who might be able to reroll is waited on, or the wait would tell what they picked.
    return (
      state.phase === 'pick' ||
      (config.sheets[seat].powers.includes('reroll') && budgetOf(config.rules, state.fighters[seat]) > 0)
    );
  });
}

/** Each foe, with the powers that may be used while aiming at them. */
type Aims = [foe: Seat, powers: PowerId[]][];

function listPicks(aims: Aims, budget: number): string[] {
  return aims.flatMap(([foe, allowed]) => {
    let sets: PowerId[][] = [[]];
    for (const id of allowed) sets = sets.flatMap((set) => (set.length < budget ? [set, [...set, id]] : [set]));
    return sets.flatMap((powers) => [
      ...STANCES.map((stance) => writePick({ stance, targets: [foe], powers })),
      ...aims.flatMap(([second]) =>
        second === foe ? [] : writePick({ stance: 'all-out', targets: [foe, second], powers }),
      ),
    ]);
  });
}

// Eight fighters have thousands of picks each, and mostly the same ones as last round.
const lists = new Map<string, readonly string[]>();

export function options(config: Config, { phase, fighters, secrets }: State, seat: Seat): readonly string[] {
  if (phase === 'level') return [...GAINS, 'later'];
  const budget = Math.min(POWER_IDS.length, budgetOf(config.rules, fighters[seat]));
  if (phase === 'reroll') {
    const offered = secrets.some(
      (own) => own.seat === seat && (own.powers.includes('reroll') || (config.alwaysAsk && own.powers.length < budget)),
    );
    return offered ? ['keep', 'reroll'] : [NOTHING_TO_DECIDE];
  }
  const aims: Aims = foesOf(fighters, seat).map((foe) => [
    foe,
    config.sheets[seat].powers.filter((id) => budget && (POWERS[id].allowed?.(fighters[seat], fighters[foe]) ?? true)),
  ]);
  const key = `${budget} ${aims}`;
  if (lists.size > LISTS_KEPT) lists.clear();
  const list = lists.get(key) ?? listPicks(aims, budget);
  lists.set(key, list);
  return list;
}
