/** A character's figures as they stand, boosts included. */
import { distributionOf } from '../formula/distribution';
import { Mistake } from '../kernel/mistake';
import { amountIn, HEALTH, isStanding, type ActiveStatus, type Character, type World } from './character';
import type { Affinity } from './events';
import type { CharacterRules, Formula, Scope, Status } from './rules';
import { outlookOf, scopeOf, type Outlook } from './scope';

const DEEPEST = 24;

export function statusNamed(book: CharacterRules, id: string): Status {
  const status = book.statuses.get(id);
  if (!status) throw new Mistake(`The status "${id}" is not part of this fight.`);
  return status;
}

/** A scope of the fighter's own, inside another. */
function inner(outer: Outlook, fighter: Character, status?: Status): Scope {
  const scope = scopeOf(outer.book, outer.state, fighter);
  scope.within = status ? [...outer.within, status] : outer.within;
  scope.depth = outer.depth + 1;
  return scope;
}

export function isWorking(outer: Outlook, fighter: Character, status: Status): boolean {
  if (outer.depth && outer.within.includes(status)) return false;
  return !status.when || status.when.run(inner(outer, fighter, status)) !== 0;
}

/** A fighter's statuses and gear whose `when` holds. */
export function workingStatuses(book: CharacterRules, state: World, fighter: Character): [Status, ActiveStatus][] {
  const found: [Status, ActiveStatus][] = [];
  for (const active of fighter.statuses) {
    const status = statusNamed(book, active.id);
    if (!status.when || isWorking(outlookOf(book, state), fighter, status)) found.push([status, active]);
  }
  return found;
}

export function stacksOf(scope: Outlook, fighter: Character, id: string): number {
  const active = fighter.statuses.find((each) => each.id === id);
  return active && isWorking(scope, fighter, statusNamed(scope.book, id)) ? active.stacks : 0;
}

/** Whether one of these stock statuses, or a copy of one, is working on them. */
export function countsAs(scope: Outlook, fighter: Character, ids: readonly string[]): boolean {
  for (const { id } of fighter.statuses) {
    const status = statusNamed(scope.book, id);
    if (status.stock && ids.includes(status.stock) && isWorking(scope, fighter, status)) return true;
  }
  return false;
}

/** Whether a status is sure to cost them their turns. Such a fighter does nothing out of turn either. */
export function losesTurns(outer: Outlook, fighter: Character): boolean {
  return fighter.statuses.some(({ id }) => {
    const status = statusNamed(outer.book, id);
    if (!status.skip || !isWorking(outer, fighter, status)) return false;
    return distributionOf(status.skip, inner(outer, fighter, status)).values[0] >= 100;
  });
}

function boostOf(outer: Outlook, fighter: Character, stat: number): number {
  let total = 0;
  for (const { id, stacks } of fighter.statuses) {
    const status = statusNamed(outer.book, id);
    for (const boost of status.boosts) {
      if (boost.stat === stat && isWorking(outer, fighter, status))
        total += stacks * (boost.amount.fixed ?? boost.amount.run(inner(outer, fighter, status)));
    }
  }
  return total;
}

/** A formula of the fighter's own, with the dice that were rolled for it on entering. */
function valueWithKeptDice(outer: Outlook, fighter: Character, key: string, formula: Formula): number {
  if (outer.depth > DEEPEST) {
    const { id } = outer.book.kinds[fighter.kind];
    throw new Mistake(`The ${key} of "${id}" depends on itself, through "${formula.text}". Give one of them a number.`);
  }
  const scope = inner(outer, fighter);
  scope.kept = fighter.kept[key];
  return formula.run(scope);
}

/** A boost to a pool raises its maximum. */
export function maximumOf(scope: Outlook, fighter: Character, pool: number): number {
  const { max = fighter.highest[pool], grown } = scope.book.kinds[fighter.kind].stats[pool];
  const base =
    grown +
    (typeof max === 'number' ? max : valueWithKeptDice(scope, fighter, `max-${scope.book.stats[pool].id}`, max));
  return Math.max(pool === HEALTH ? 1 : 0, fighter.statuses.length ? base + boostOf(scope, fighter, pool) : base);
}

export function statOf(scope: Outlook, fighter: Character, stat: number): number {
  const { book } = scope;
  if (stat < book.pools) return amountIn(book, fighter, stat);
  const { value, grown } = book.kinds[fighter.kind].stats[stat];
  const base =
    grown + (typeof value === 'number' ? value : valueWithKeptDice(scope, fighter, book.stats[stat].id, value));
  return fighter.statuses.length ? base + boostOf(scope, fighter, stat) : base;
}

export const maximumIn = (book: CharacterRules, state: World, fighter: Character, pool: number = HEALTH): number =>
  maximumOf(outlookOf(book, state), fighter, pool);

/** Whether they can react, cover an ally or strike a parting blow. */
export const isAlert = (book: CharacterRules, state: World, fighter: Character): boolean =>
  isStanding(fighter) && !(fighter.statuses.length && losesTurns(outlookOf(book, state), fighter));

/** How the scope's target takes a type of damage, or a status. */
export function affinityTo({ book, state, target }: Scope, type: string | undefined): Affinity | undefined {
  if (!type) return undefined;
  const sheet = book.kinds[target.kind];
  if (sheet.immune.includes(type)) return 'immune';
  let resists = sheet.resists.includes(type);
  let weak = sheet.weak.includes(type);
  for (const { id } of target.statuses) {
    const status = statusNamed(book, id);
    if (!status.hasAffinities || !isWorking(outlookOf(book, state), target, status)) continue;
    if (status.immune.includes(type)) return 'immune';
    resists ||= status.resists.includes(type);
    weak ||= status.weak.includes(type);
  }
  return resists ? (weak ? 'both' : 'resists') : weak ? 'weak' : undefined;
}

/** Under rules with saving throws, one who is immune to a stock condition is immune to its copies. */
export const isImmuneTo = (scope: Scope, status: string): boolean =>
  affinityTo(scope, status) === 'immune' ||
  (Boolean(scope.book.config.rules?.save) && affinityTo(scope, statusNamed(scope.book, status).stock) === 'immune');

export function damageAfterAffinity(harm: number, affinity: Affinity | undefined): number {
  if (!affinity || affinity === 'immune') return affinity ? 0 : harm;
  return (affinity === 'weak' ? harm : Math.floor(harm / 2)) * (affinity === 'resists' ? 1 : 2);
}
