import { draw, pickFrom, distributionOfPart } from '../../../formula/distribution';
import { storyValue } from '../../../formula/story-values';
import { runWithTrace } from '../../../formula/trace';
import type { Seat } from '../../../kernel/fighter';
import { LIMITS } from '../../../kernel/limits';
import { Mistake, quote } from '../../../kernel/mistake';
import { oncePerFight } from '../../../kernel/memo';
import { unknownName } from '../../../kernel/unknown-name';
import { sharedPool } from '../definitions/compile-rulebook';
import { pairsOf, wordsOf } from '../definitions/lists';
import type { Battle, Formula, Rulebook, Scope } from '../rulebook';
import { scopeIn } from '../scope';
import { HEALTH, maximumIn, statOf, statusNamed } from '../stats';
import type { Battler, Borne, State } from '../types';
import { setPool } from './pools';

const NOTHING: Readonly<Record<string, number>> = {};

/** What a fighter brings from the story: what they have, and what earlier fights left on them. */
interface Baggage {
  statuses: readonly Borne[];
  /** By pool. */
  lost: number[];
  highest: number[];
  /** The stats that roll dice on entering, by the key under which those are kept. */
  rolled: [key: string, formula: Formula][];
}

const baggageOf = oncePerFight((book: Rulebook): Baggage[] =>
  book.kinds.map(({ has, stats }, kind) => {
    const { options } = book.config.kinds[kind];
    const byPool = (keyword: string): number[] => {
      const pairs = new Map(pairsOf(options[keyword], 'mana 2'));
      return book.stats.slice(0, book.pools).map(({ id }) => Number(pairs.get(id)) || 0);
    };
    const lost = byPool('spent');
    lost[HEALTH] += Number(options.wounds ?? 0);
    const statuses = new Map(has.map((id) => [id, { id, turns: statusNamed(book, id).turns, stacks: 1 }]));
    for (const [id, amount] of pairsOf(options.bears, 'poison 2', '')) {
      const [turns, stacks = 1] = amount.split(/\s*x\s*/).map(Number);
      statuses.set(id, { id, turns: turns || statusNamed(book, id).turns, stacks: stacks || 1 });
    }
    const rolled = stats.flatMap(({ value, max }, stat): Baggage['rolled'] => {
      const { id, pool } = book.stats[stat];
      const formula = pool ? max : value;
      return typeof formula === 'object' && formula.rollers.length ? [[pool ? `max-${id}` : id, formula]] : [];
    });
    if (book.order.rollers.length) rolled.push(['order', book.order]);
    return { statuses: [...statuses.values()], lost, highest: byPool('highest'), rolled };
  }),
);

/** Brings the statuses that story variables list up to date. */
export function readLists(book: Rulebook, { story }: State, fighter: Battler): void {
  const { lists } = book.kinds[fighter.kind];
  if (!lists.length) return;
  const ids = lists.flatMap((variable) => {
    const value = storyValue(story, variable);
    if (value === null)
      throw new Mistake(`${variable} is not set. Give it a list of ids before the fight, such as ["mail"] or [].`);
    if (typeof value !== 'string' && !Array.isArray(value))
      throw new Mistake(`${variable} must hold a list of ids, such as ["mail"], not ${quote(value)}.`);
    const stray = wordsOf(value).find((id) => !book.statuses.has(id));
    if (stray) throw unknownName('gear or status', stray, book.statuses.keys(), `It is listed in ${variable}.`);
    return wordsOf(value);
  });
  const others = fighter.statuses.filter(({ id, listed }) => !listed && !ids.includes(id));
  fighter.statuses = [...[...new Set(ids)].map((id) => ({ id, turns: 0, stacks: 1, listed: true })), ...others];
}

/** Every die of a formula, whichever way its `if`s may later go. */
function rollAll(battle: Battle, seat: Seat, key: string, formula: Formula): number[] {
  const scope = scopeIn(battle, seat);
  if (battle.dice.pick)
    return formula.rollers.map((part) => pickFrom(distributionOfPart(part, scope, Number), battle.dice));
  if (!battle.emit) return formula.rollers.map(({ run }) => run(scope));
  [scope.kept, scope.faces] = [[], []];
  const totals = formula.rollers.map(({ run }) => run(scope));
  if (scope.faces.length && key === 'order')
    battle.emit({ type: 'sum', sum: { row: key, actor: seat, ...runWithTrace(formula, scope) } });
  return totals;
}

/** Whether a pool's start is dice, its own or those that the story holds as text. */
export const isRolled = (start: Formula | number, scope: Scope): boolean =>
  typeof start !== 'number' && start.rollers.some(({ held }) => !held || held(scope));

function fillPool(battle: Battle, seat: Seat, pool: number, { lost, highest }: Baggage): void {
  const { book, state } = battle;
  const fighter = state.fighters[seat];
  const { value, variable, startsFull } = book.kinds[fighter.kind].stats[pool];
  const scope = scopeIn(battle, seat);
  // Nobody enters fallen for the luck of a roll, or because their full Health comes to nothing.
  const least = pool === HEALTH && (isRolled(value, scope) || (!variable && startsFull)) ? 1 : 0;
  const start = typeof value === 'number' ? value : Math.max(least, draw(value, scope));
  if (variable) {
    fighter.highest[pool] = Math.max(start, highest[pool]);
    fighter.pools[pool] = start;
    // Dice that the story held as text have become a number.
    if (typeof state.story[variable] === 'string') setPool(battle, seat, pool, start);
    return;
  }
  // What an earlier fight took is counted from the maximum that it was taken from.
  const earlier = lost[pool] && highest[pool];
  fighter.highest[pool] = earlier || start;
  const maximum = maximumIn(book, state, fighter, pool);
  // A pool that starts full is still full under gear that raises it.
  fighter.pools[pool] = Math.max(0, (startsFull || earlier ? maximum : Math.min(start, maximum)) - lost[pool]);
}

/** Whether there is room for one more on this side. */
export function hasRoom({ fighters }: State, side: number): boolean {
  let present = 0;
  for (const fighter of fighters)
    if (fighter.side === side && fighter.presence !== 'gone' && fighter.pools[HEALTH] > 0) present++;
  return present < LIMITS.side && fighters.length < LIMITS.battlers;
}

/** A fighter who has yet to be seated, and so has nothing in their pools. */
export function newBattler(book: Rulebook, kind: number, side: number): Battler {
  return {
    kind,
    number: 1,
    side,
    presence: 'in',
    pools: new Array<number>(book.pools).fill(0),
    highest: new Array<number>(book.pools).fill(0),
    kept: {},
    statuses: baggageOf(book)[kind].statuses,
    used: NOTHING,
    cooling: NOTHING,
    windup: null,
    streak: 0,
    lastUsed: '',
    lastTarget: -1,
  };
}

/** Seats one fighter, and returns their seat. They act from the next round that begins. */
export function enter(battle: Battle, kind: number, side: number, presence: Battler['presence'] = 'in'): Seat {
  const { book, state } = battle;
  const baggage = baggageOf(book)[kind];
  let number = 1;
  for (const other of state.fighters) if (other.kind === kind) number++;
  const variable = number > 1 && book.kinds[kind].stats.find((source) => source.variable)?.variable;
  if (variable) throw sharedPool(book, kind, variable);
  const fighter = newBattler(book, kind, side);
  fighter.number = number;
  fighter.presence = presence;
  const seat = state.fighters.push(fighter) - 1;
  readLists(book, state, fighter);
  for (const [key, formula] of baggage.rolled) fighter.kept[key] = rollAll(battle, seat, key, formula);
  for (let pool = 0; pool < book.pools; pool++) fillPool(battle, seat, pool, baggage);
  // So that a stat which cannot be worked out is a mistake now, and not in the middle of a blow.
  if (battle.emit)
    for (let stat = book.pools; stat < book.stats.length; stat++) statOf(scopeIn(battle, seat), fighter, stat);
  return seat;
}
