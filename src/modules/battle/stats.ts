/** A fighter's figures as they stand, boosts included. */
import { Mistake } from '../../kernel/mistake';
import { distributionOf } from '../../formula/distribution';
import type { Formula, Rulebook, Scope, Status } from './rulebook';
import { scopeOf } from './scope';
import type { Battler, Borne, State } from './types';

/** Health is the first stat under any rules. */
export const HEALTH = 0;
const DEEPEST = 24;

export const isStanding = (fighter: Battler): boolean => fighter.pools[HEALTH] > 0 && fighter.presence === 'in';

export function statusNamed(book: Rulebook, id: string): Status {
  const status = book.statuses.get(id);
  if (!status) throw new Mistake(`The status "${id}" is not part of this fight.`);
  return status;
}

/** A scope of the fighter's own, inside another. */
function inner(outer: Scope, fighter: Battler, status?: Status): Scope {
  const scope = scopeOf(outer.book, outer.state, fighter, fighter);
  scope.within = status ? [...outer.within, status] : outer.within;
  scope.depth = outer.depth + 1;
  return scope;
}

export function isWorking(outer: Scope, fighter: Battler, status: Status): boolean {
  if (outer.within.includes(status)) return false;
  return !status.when || status.when.run(inner(outer, fighter, status)) !== 0;
}

/** What a fighter bears that is working now. */
export function workingStatuses(book: Rulebook, state: State, fighter: Battler): [Status, Borne][] {
  const found: [Status, Borne][] = [];
  for (const borne of fighter.statuses) {
    const status = statusNamed(book, borne.id);
    if (!status.when || isWorking(scopeOf(book, state, fighter, fighter), fighter, status)) found.push([status, borne]);
  }
  return found;
}

export function stacksOf(scope: Scope, fighter: Battler, id: string): number {
  const borne = fighter.statuses.find((each) => each.id === id);
  return borne && isWorking(scope, fighter, statusNamed(scope.book, id)) ? borne.stacks : 0;
}

/** Whether one of these stock statuses, or a copy of one, is working on them. */
export function countsAs(scope: Scope, fighter: Battler, ids: readonly string[]): boolean {
  for (const { id } of fighter.statuses) {
    const status = statusNamed(scope.book, id);
    if (status.stock && ids.includes(status.stock) && isWorking(scope, fighter, status)) return true;
  }
  return false;
}

/** Whether a status is sure to cost them their turns. Such a fighter does nothing out of turn either. */
export function losesTurns(outer: Scope, fighter: Battler): boolean {
  return fighter.statuses.some(({ id }) => {
    const status = statusNamed(outer.book, id);
    if (!status.skip || !isWorking(outer, fighter, status)) return false;
    return distributionOf(status.skip, inner(outer, fighter, status)).values[0] >= 100;
  });
}

/** Whether they can react, cover an ally or strike a parting blow. */
export const isAlert = (book: Rulebook, state: State, fighter: Battler): boolean =>
  isStanding(fighter) && !(fighter.statuses.length && losesTurns(scopeOf(book, state, fighter, fighter), fighter));

function boostOf(outer: Scope, fighter: Battler, stat: number): number {
  let total = 0;
  for (const { id, stacks } of fighter.statuses) {
    const status = statusNamed(outer.book, id);
    for (const boost of status.boosts) {
      if (boost.stat === stat && isWorking(outer, fighter, status))
        total += stacks * boost.amount.run(inner(outer, fighter, status));
    }
  }
  return total;
}

/** A formula of the fighter's own, with the dice that were rolled for it on entering. */
export function keptValue(outer: Scope, fighter: Battler, key: string, formula: Formula): number {
  if (outer.depth > DEEPEST) {
    const { id } = outer.book.kinds[fighter.kind];
    throw new Mistake(`The ${key} of "${id}" depends on itself, through "${formula.text}". Give one of them a number.`);
  }
  const scope = inner(outer, fighter);
  scope.kept = fighter.kept[key];
  return formula.run(scope);
}

/** A boost to a pool raises its maximum. */
export function maximumOf(scope: Scope, fighter: Battler, pool: number): number {
  const { max = fighter.highest[pool] } = scope.book.kinds[fighter.kind].stats[pool];
  const base = typeof max === 'number' ? max : keptValue(scope, fighter, `max-${scope.book.stats[pool].id}`, max);
  return Math.max(pool === HEALTH ? 1 : 0, fighter.statuses.length ? base + boostOf(scope, fighter, pool) : base);
}

export function statOf(scope: Scope, fighter: Battler, stat: number): number {
  const { book } = scope;
  if (stat < book.pools) return fighter.pools[stat];
  const { value } = book.kinds[fighter.kind].stats[stat];
  const base = typeof value === 'number' ? value : keptValue(scope, fighter, book.stats[stat].id, value);
  return fighter.statuses.length ? base + boostOf(scope, fighter, stat) : base;
}

export const maximumIn = (book: Rulebook, state: State, fighter: Battler, pool: number = HEALTH): number =>
  maximumOf(scopeOf(book, state, fighter, fighter), fighter, pool);

/** "rat", "rat-2". */
export function keyOf(config: Rulebook['config'], { kind, number }: Battler): string {
  const { id } = config.kinds[kind];
  return number > 1 ? `${id}-${number}` : id;
}

export function countStanding(state: State, side: number): number {
  let count = 0;
  for (const fighter of state.fighters) if (fighter.side === side && isStanding(fighter)) count++;
  return count;
}
