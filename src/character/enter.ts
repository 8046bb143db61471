/** Makes a character from their sheet and from what they carry. */
import type { Distribution } from '../formula/dice-chances';
import { distributionOfPart, draw, pickFrom } from '../formula/distribution';
import { storyValue } from '../formula/story-values';
import { runWithTrace } from '../formula/trace';
import type { Seat } from '../kernel/fighter';
import { getOwn } from '../kernel/json';
import { oncePerFight } from '../kernel/memo';
import { Mistake, quote } from '../kernel/mistake';
import { unknownName } from '../kernel/unknown-name';
import { readCarried, type PoolAmounts } from './carried';
import { setPool } from './change';
import { amountIn, HEALTH, type ActiveStatus, type Character, type World } from './character';
import { parseIds } from './lists';
import type { CharacterRules, Formula, Scene, Scope } from './rules';
import { scopeIn } from './scope';
import { maximumIn, statOf, statusNamed } from './stats';

/** What each character of one kind enters with. */
interface Entry {
  statuses: readonly ActiveStatus[];
  /** By pool. */
  lost: number[];
  highest: number[];
  /** The formulas that roll dice on entering, by the key under which those are kept. */
  rolled: { key: string; formula: Formula }[];
}

function entryOf(book: CharacterRules, kind: number): Entry {
  const { has, stats } = book.kinds[kind];
  const { wounds, spent, bears, highest } = readCarried(book.config.kinds[kind].options);
  const byPool = (amounts: PoolAmounts): number[] =>
    book.stats.slice(0, book.pools).map(({ id }) => getOwn(amounts, id) ?? 0);
  const lost = byPool(spent);
  lost[HEALTH] += wounds;
  const statuses = new Map<string, ActiveStatus>();
  for (const { id, turns, stacks } of [...has.map((id) => ({ id, turns: 0, stacks: 1 })), ...bears])
    statuses.set(id, { id, turns: turns || statusNamed(book, id).turns, stacks });
  const rolled = stats.flatMap(({ value, max }, stat): Entry['rolled'] => {
    const { id, pool } = book.stats[stat];
    const formula = pool ? max : value;
    return typeof formula === 'object' && formula.rollers.length ? [{ key: pool ? `max-${id}` : id, formula }] : [];
  });
  if (book.order?.rollers.length) rolled.push({ key: 'order', formula: book.order });
  return { statuses: [...statuses.values()], lost, highest: byPool(highest), rolled };
}

const entriesOf = oncePerFight((book: CharacterRules) => book.kinds.map((_, kind) => entryOf(book, kind)));

export const startingStatuses = (book: CharacterRules, kind: number): Character['statuses'] =>
  entriesOf(book)[kind].statuses;

export function emptyPools({ pools }: CharacterRules): number[] {
  // `fill` takes ten times as long.
  const empty = new Array<number>(pools);
  for (let pool = 0; pool < pools; pool++) empty[pool] = 0;
  return empty;
}

/** Brings the statuses that story variables list up to date. */
export function readLists(book: CharacterRules, { story }: World, fighter: Character): void {
  const { lists } = book.kinds[fighter.kind];
  if (!lists.length) return;
  const ids = lists.flatMap((variable) => {
    const value = storyValue(story, variable);
    if (value === null)
      throw new Mistake(`${variable} is not set. Give it a list of ids before the fight, such as ["mail"] or [].`);
    if (typeof value !== 'string' && !Array.isArray(value))
      throw new Mistake(`${variable} must hold a list of ids, such as ["mail"], not ${quote(value)}.`);
    const stray = parseIds(value).find((id) => !book.statuses.has(id));
    if (stray) throw unknownName('gear or status', stray, book.statuses.keys(), `It is listed in ${variable}.`);
    return parseIds(value);
  });
  const others = fighter.statuses.filter(({ id, listed }) => !listed && !ids.includes(id));
  fighter.statuses = [...[...new Set(ids)].map((id) => ({ id, turns: 0, stacks: 1, listed: true })), ...others];
}

/** Exact odds enter each fighter once for every way that all their dice can fall, so plain dice are worked out once. */
function chancesOfRoller({ rollers, distributions }: Formula, slot: number, scope: Scope): Distribution {
  const workOut = (): Distribution => distributionOfPart(rollers[slot], scope, Number);
  return rollers[slot].tree.type === 'dice' ? distributions.recall([rollers[slot]], workOut) : workOut();
}

/** Every die of a formula, whichever way its `if`s may later go. */
function rollAll(scene: Scene, seat: Seat, key: string, formula: Formula): number[] {
  const { dice, emit } = scene;
  const scope = scopeIn(scene, seat);
  if (emit && !dice.pick) [scope.kept, scope.faces] = [[], []];
  const totals = new Array<number>(formula.rollers.length);
  for (let slot = 0; slot < totals.length; slot++) {
    totals[slot] = dice.pick ? pickFrom(chancesOfRoller(formula, slot, scope), dice) : formula.rollers[slot].run(scope);
  }
  if (scope.faces?.length && key === 'order')
    emit?.({ type: 'sum', sum: { row: key, actor: seat, ...runWithTrace(formula, scope) } });
  return totals;
}

/** Whether a pool's start is dice, its own or those that the story holds as text. */
export const isRolled = (start: Formula | number, scope: Scope): boolean =>
  typeof start !== 'number' && start.rollers.some(({ held }) => !held || held(scope));

/** A bound pool with no maximum keeps the highest value seen, less what gear and levels add, or they would add it again. */
export function raiseHighest(book: CharacterRules, state: World, fighter: Character, pool: number): void {
  const isOpen = book.kinds[fighter.kind].stats[pool].max === undefined;
  const excess =
    amountIn(book, fighter, pool) - (isOpen ? maximumIn(book, state, fighter, pool) : fighter.highest[pool]);
  if (excess > 0) fighter.highest = fighter.highest.map((highest, place) => highest + (place === pool ? excess : 0));
}

function fillPool(scene: Scene, seat: Seat, pool: number, { lost, highest }: Entry): void {
  const { book, state } = scene;
  const fighter = state.fighters[seat];
  const { value, variable, startsFull } = book.kinds[fighter.kind].stats[pool];
  // Nobody enters fallen because of a low roll, or because their full Health comes to nothing.
  const least = pool === HEALTH && ((!variable && startsFull) || isRolled(value, scopeIn(scene, seat))) ? 1 : 0;
  const start = typeof value === 'number' ? value : Math.max(least, draw(value, scopeIn(scene, seat)));
  if (variable) {
    fighter.highest[pool] = highest[pool] || start;
    fighter.pools[pool] = start;
    raiseHighest(book, state, fighter, pool);
    // Dice that the story held as text have become a number.
    if (typeof state.story[variable] === 'string') setPool(scene, seat, pool, start);
    return;
  }
  // What an earlier fight took is counted from the maximum that it was taken from.
  const earlier = lost[pool] && highest[pool];
  fighter.highest[pool] = earlier || start;
  const maximum = maximumIn(book, state, fighter, pool);
  // A pool that starts full is still full under gear that raises it.
  fighter.pools[pool] = Math.max(0, (startsFull || earlier ? maximum : Math.min(start, maximum)) - lost[pool]);
}

/** Adds a character whose pools are yet to be filled, rolls their dice and fills them. Returns their seat. */
export function addCharacter(scene: Scene, fighter: Character): Seat {
  const { book, state } = scene;
  const entry = entriesOf(book)[fighter.kind];
  const seat = state.fighters.push(fighter) - 1;
  readLists(book, state, fighter);
  for (const { key, formula } of entry.rolled) fighter.kept[key] = rollAll(scene, seat, key, formula);
  for (let pool = 0; pool < book.pools; pool++) fillPool(scene, seat, pool, entry);
  // So that a stat which cannot be worked out is a mistake now, and not in the middle of a blow.
  if (scene.emit)
    for (let stat = book.pools; stat < book.stats.length; stat++) statOf(scopeIn(scene, seat), fighter, stat);
  return seat;
}
