import { CARRIED_OPTIONS } from '../../../character/carried';
import { carryOver } from '../../../character/carry-over';
import { HEALTH, keyOf, type Character } from '../../../character/character';
import {
  EVERYONE,
  type Explorable,
  type HandedOn,
  type Holding,
  type Outline,
  type Seats,
} from '../../../kernel/explorable';
import type { StoryValues } from '../../../kernel/fight';
import { oncePerFight } from '../../../kernel/memo';
import { copyState } from '../copy-state';
import { rulebookOf } from '../definitions/compile-rulebook';
import { choiceIn } from '../options';
import { keepsWounds } from '../outcome';
import { cycle, inOrder } from '../patterns.module';
import type { Maneuver, Rulebook } from '../rulebook';
import { shrewd } from '../shrewd';
import { random } from '../tactics';
import { FLEE } from '../turn/act';
import { usesLeft } from '../turn/usable';
import { isPlainAttack, type Battler, type Config, type State } from '../types';
import { writeHealth, writeKey } from './state-key';

function maneuverOf(config: Config, option: string): string | undefined {
  const id = choiceIn(rulebookOf(config), option)?.maneuver.id;
  return id && isPlainAttack(id) ? 'plain attack' : id;
}

function withHealth(state: State, health: ArrayLike<number>): State {
  const copy = copyState(state);
  for (let seat = 0; seat < health.length; seat++) if (health[seat]) copy.fighters[seat].pools[HEALTH] = health[seat];
  return copy;
}

function healthRead(config: Config, state: State, work: (state: State) => void): Seats {
  const book = rulebookOf(config);
  const fighters: readonly Character[] = state.fighters;
  let read = 0;
  book.onHealthRead = (fighter) => {
    const seat = fighters.indexOf(fighter);
    read |= seat < 0 ? EVERYONE : 1 << seat;
  };
  try {
    work(state);
  } finally {
    book.onHealthRead = undefined;
  }
  return read;
}

function outline(config: Config): Outline {
  const { kinds, formulas, supplies } = rulebookOf(config);
  const drops = kinds.flatMap((kind) => kind.drops);
  const bearing = formulas.filter((formula) => drops.every(({ amount }) => amount !== formula));
  const statusesOf = (gear: boolean): Config['statuses'] =>
    Object.fromEntries(Object.entries(config.statuses).filter(([, options]) => Boolean(options.gear) === gear));
  const usual = Object.fromEntries(config.stats.map((stat) => [stat.id, stat.default]));
  return {
    parts: {
      fighter: Object.fromEntries(config.kinds.map(({ id, options }) => [id, { ...usual, ...options }])),
      maneuver: config.maneuvers,
      status: statusesOf(false),
      gear: statusesOf(true),
    },
    reads: [...new Set([...bearing.flatMap(({ asks }) => asks), ...supplies, ...kinds.flatMap(({ lists }) => lists)])],
    drops: drops.map(({ variable }) => variable),
  };
}

interface Names {
  pools: string[];
  counted: { name: string; maneuver: Maneuver }[];
}

/** By kind and number, the names of a fighter's pools and counted maneuvers. Joining them for each fight is slow. */
const namesIn = oncePerFight((book: Rulebook) => book.kinds.map((): Names[] => []));

function namesOf(book: Rulebook, fighter: Battler): Names {
  const owner = keyOf(book.config, fighter);
  const { asHero, reactions } = book.kinds[fighter.kind];
  return {
    pools: fighter.pools.map((_, pool) => `${owner}.${book.stats[pool].id}`),
    counted: [...asHero, ...reactions]
      .filter(({ uses, supply }) => uses < Infinity && !supply)
      .map((maneuver) => ({ name: `${owner}.${maneuver.id}`, maneuver })),
  };
}

function holdings(config: Config, state: State): Holding[] {
  const book = rulebookOf(config);
  const found: Holding[] = [];
  for (const fighter of state.fighters) {
    if (fighter.side) continue;
    const { pools, counted } = (namesIn(book)[fighter.kind][fighter.number] ??= namesOf(book, fighter));
    for (let pool = 0; pool < pools.length; pool++)
      found.push({ name: pools[pool], kind: pool === HEALTH ? 'health' : 'pool', amount: fighter.pools[pool] });
    for (const { name, maneuver } of counted)
      found.push({ name, kind: 'uses', amount: usesLeft(state, fighter, maneuver) });
  }
  for (const name of book.supplies) found.push({ name, kind: 'supply', amount: state.supplies[name] });
  return found;
}

function carry(config: Config, state: State): HandedOn {
  const book = rulebookOf(config);
  const carried: HandedOn = { story: { ...state.supplies }, fighters: {} };
  for (const fighter of state.fighters) {
    if (fighter.side || fighter.number > 1) continue;
    if (!config.entrants.some(({ kind }) => kind === fighter.kind)) continue;
    const { id, stats } = book.kinds[fighter.kind];
    stats.forEach(({ variable }, pool) => variable && (carried.story[variable] = fighter.pools[pool]));
    const isKept = keepsWounds(config, fighter);
    const { bears, highest, wounds, spent } = carryOver(book, state, fighter, { wounds: isKept });
    carried.fighters[id] = { bears, highest, ...(isKept && { wounds, spent }) };
  }
  return carried;
}

function likeness(config: Config, story: StoryValues): string {
  const { supplies, kinds } = rulebookOf(config);
  const inTheState = [...supplies, ...kinds.flatMap(({ stats }) => stats.flatMap(({ variable }) => variable ?? []))];
  const without = (all: object, names: string[]): unknown =>
    Object.entries(all).filter(([name]) => !names.includes(name));
  // What is carried acts only as a fighter enters.
  return JSON.stringify([
    { ...config, kinds: config.kinds.map(({ options }) => without(options, Object.keys(CARRIED_OPTIONS))) },
    without(story, inTheState),
  ]);
}

export const explorable: Explorable<Config, State> = {
  flight: FLEE,
  nextBest: 'shrewd',
  trusts: (tactics) => tactics === random || tactics === shrewd || tactics === inOrder || tactics === cycle,
  copy: copyState,
  writeKey,
  writeHealth,
  withHealth,
  healthRead,
  maneuverOf,
  outline,
  holdings,
  carry,
  likeness,
};
