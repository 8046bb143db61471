import { builtInRegistry } from '../../src/built-in';
import type { FightSetup } from '../../src/kernel/fighter';
import type { Options } from '../../src/kernel/options';
import { uniform, type Tactics } from '../../src/kernel/tactics';
import { oddsOf, type OddsRequest } from '../../src/odds/odds';
import { finish } from '../../src/odds/slices';
import { setupOf } from '../modules/support';
import fc from 'fast-check';

export const catalog = builtInRegistry().catalog;
export const { brawl } = catalog;
export const { shrewd, perfect } = brawl.tactics as Record<string, Tactics>;

type Given = Record<string, unknown>;

export const brawlOf = (a: Given = {}, b: Given = {}, options: Given = {}, maneuvers: Record<string, Options> = {}) =>
  setupOf(brawl, [a, b], options, maneuvers);

export const odds = (setup: FightSetup, tactics: Tactics[] = [uniform, uniform], request?: OddsRequest) =>
  finish(oddsOf({ ruleset: catalog[String(setup.options.rules)], tactics }, setup, request));

/** Tactics that take these maneuvers whenever they can. */
export const habit = (...ids: string[]): Tactics => ({
  weigh: (_view, options) => options.map((id) => (ids.includes(id) ? 1 : 1e-9)),
});

const small = (min: number, max: number) => fc.integer({ min, max });
const limits = fc.constantFrom<Options>({}, {}, { uses: 1 }, { supply: '$stock' }, { when: '$armed' });
const attack = fc
  .tuple(small(-2, 2), fc.constantFrom('1d4', '1d6-2', '1d3+1d2', '1d4-1d2', '2'), small(0, 2), limits)
  .map(([bonus, damage, push, limit]) => ({ kind: 'attack', bonus, damage, push, ...limit }));
const defense = fc
  .tuple(small(-1, 2), small(-1, 2), small(0, 2), small(-1, 2), limits)
  .map(([bonus, soak, step, penalty, limit]) => ({ kind: 'defense', bonus, soak, step, penalty, ...limit }));
const fighter = fc.record({
  skill: small(5, 7),
  toughness: small(0, 1),
  health: small(2, 5),
  wounds: small(0, 1),
  attacks: fc.subarray(['x', 'y'], { minLength: 1 }),
  defenses: fc.subarray(['p', 'q']),
});
const options = fc.record({
  'to-hit': fc.constantFrom('opposed', 'single-roll', 'literal'),
  room: small(1, 2),
  'cornered-penalty': small(0, 3),
});
const maneuvers = fc.record({ x: attack, y: attack, p: defense, q: defense });

/** Small brawls that use every option but healing. */
export const oddBrawls = fc.tuple(fighter, fighter, options, maneuvers).map((parts) => brawlOf(...parts));
export const evenBrawls = fc.tuple(fighter, options, maneuvers).map(([both, ...rest]) => brawlOf(both, both, ...rest));
