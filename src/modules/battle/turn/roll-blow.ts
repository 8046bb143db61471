/** Step 4 of a battle, up to the harm: it changes nothing, so buttons and opponents run it too. */
import { draw, keysOf, pickFrom, distributionOfAttempt } from '../../../formula/distribution';
import type { Distribution } from '../../../formula/dice-chances';
import type { Affinity, Emit } from '../events';
import type { Affinities, Aim, Amount, Maneuver, Scope } from '../rulebook';
import { scopeOf, work } from '../scope';
import { statOf, workingStatuses } from '../stats';
import type { Verdict } from '../types';

interface Watcher {
  emit: Emit;
}

export const UNWATCHED: Watcher = { emit: undefined };

export const lands = (verdict: Verdict): boolean => verdict === 'hit' || verdict === 'critical' || verdict === 'saved';

function bonusOf(scope: Scope, maneuver: Maneuver | undefined): Maneuver['bonus'] {
  return maneuver?.bonus ?? scope.book.kinds[scope.actor.kind].bonus;
}

export function withBonus(watcher: Watcher, scope: Scope, maneuver: Maneuver | undefined): Scope {
  const bonus = bonusOf(scope, maneuver);
  scope.bonus = !bonus ? 0 : bonus.root.random ? work(watcher, 'bonus', bonus, scope) : bonus.run(scope);
  return scope;
}

/** A fumble or a critical is told only when it happens. */
function holds({ emit }: Watcher, row: 'fumble' | 'critical', maneuver: Maneuver, scope: Scope): boolean {
  if (!emit) return draw(maneuver[row], scope) !== 0;
  return (
    work({ emit: (event) => event.type === 'sum' && event.sum.result && emit(event) }, row, maneuver[row], scope) !== 0
  );
}

/** Reads the roll that the scope holds. */
export function judge(watcher: Watcher, scope: Scope, maneuver: Maneuver): Verdict {
  if (holds(watcher, 'fumble', maneuver, scope)) return 'fumble';
  const { critsOnHit } = maneuver;
  if (holds(watcher, 'critical', maneuver, critsOnHit && scope.hit ? { ...scope, hit: 0 } : scope)) return 'critical';
  if (!work(watcher, 'hit', maneuver.hit, scope)) return 'miss';
  return critsOnHit && holds(watcher, 'critical', maneuver, { ...scope, hit: 1 }) ? 'critical' : 'hit';
}

/** The same moment from the target's side. */
function turned({ book, state, actor, target, dice }: Scope): Scope {
  return scopeOf(book, state, target, actor, dice);
}

function savingScope(scope: Scope, { stat, amount }: Amount): Scope {
  const saver = turned(scope);
  saver.savedWith = stat;
  saver.stat = statOf(scope, scope.target, stat);
  saver.difficulty = draw(amount, scope);
  return saver;
}

/** `answer` is the target's own attack, where this is a clash that they may win. */
function aimNow(watcher: Watcher, scope: Scope, maneuver: Maneuver, answer: Maneuver | undefined): Aim {
  const aim: Aim = { verdict: 'hit', answer: 'miss', roll: 0, against: 0 };
  if (maneuver.rolls) {
    scope.roll = work(watcher, 'roll', maneuver.roll, withBonus(watcher, scope, maneuver));
    const other = maneuver.opposed && withBonus(watcher, turned(scope), answer);
    if (other) {
      scope.against = other.roll = work(watcher, 'roll', (answer ?? maneuver).roll, other);
      other.against = scope.roll;
    }
    aim.verdict = judge(watcher, scope, maneuver);
    if (other && answer) aim.answer = judge(UNWATCHED, other, answer);
    if (other && aim.verdict === 'miss' && scope.roll === scope.against) aim.verdict = 'tie';
    if (watcher.emit || maneuver.keepsRoll || answer?.keepsRoll) [aim.roll, aim.against] = [scope.roll, scope.against];
  }
  const { save } = scope.book;
  if (save && maneuver.save && lands(aim.verdict) && work(watcher, 'save', save, savingScope(scope, maneuver.save)))
    aim.verdict = 'saved';
  return aim;
}

function aimKeys(scope: Scope, maneuver: Maneuver, keys: unknown[]): unknown[] {
  const bonus = bonusOf(scope, maneuver);
  keys.push(maneuver, bonus);
  if (bonus) keysOf([bonus], scope, keys);
  return keysOf([maneuver.roll, maneuver.hit, maneuver.critical, maneuver.fumble], scope, keys);
}

/** Every way that the roll to hit can go. */
export function spreadOfAim(scope: Scope, maneuver: Maneuver, answer?: Maneuver): Distribution<Aim> {
  const keys = aimKeys(scope, maneuver, [Boolean(answer)]);
  if (maneuver.opposed) {
    const other = turned(scope);
    const bonus = bonusOf(other, answer);
    aimKeys(other, answer ?? maneuver, keys).push(bonus);
    if (bonus) keysOf([bonus], other, keys);
  }
  const { save } = scope.book;
  if (save && maneuver.save)
    keysOf([save], turned(scope), keysOf([maneuver.save.amount], scope, keys)).push(
      statOf(scope, scope.target, maneuver.save.stat),
    );
  return maneuver.aims.recall(keys, () =>
    distributionOfAttempt(
      (dice) => aimNow(UNWATCHED, { ...scope, dice }, maneuver, answer),
      ({ verdict, answer: theirs, roll, against }) => verdict + theirs + (roll || against ? `${roll} ${against}` : ''),
    ),
  );
}

export function rollAim(watcher: Watcher, scope: Scope, maneuver: Maneuver, answer?: Maneuver): Aim {
  return scope.dice.pick
    ? pickFrom(spreadOfAim(scope, maneuver, answer), scope.dice)
    : aimNow(watcher, scope, maneuver, answer);
}

/** Fills in the facts of a blow that has been judged. */
export function withFacts(scope: Scope, maneuver: Maneuver, { verdict, roll, against }: Omit<Aim, 'answer'>): Scope {
  const bonus = bonusOf(scope, maneuver);
  // A rolled bonus has done its work in the roll to hit.
  scope.bonus = bonus && !bonus.root.random ? bonus.run(scope) : 0;
  scope.roll = roll;
  scope.against = against;
  scope.critical = verdict === 'critical' ? 1 : 0;
  scope.hit = lands(verdict) ? 1 : 0;
  return scope;
}

export interface Harm {
  damage: number;
  harm: number;
}

/** The harm of the damage that the scope holds. */
export function harmOfDamage(watcher: Watcher, scope: Scope, maneuver: Maneuver, verdict: Verdict): number {
  const { tree } = maneuver.harm.root;
  const unchanged = tree.type === 'name' && tree.name === 'damage';
  const harm = Math.max(0, unchanged ? scope.damage : work(watcher, 'harm', maneuver.harm, scope));
  return verdict === 'saved' ? Math.floor(harm / 2) : harm;
}

function harmNow(watcher: Watcher, scope: Scope, maneuver: Maneuver, verdict: Verdict): Harm {
  if (!maneuver.damage) return { damage: 0, harm: 0 };
  scope.diceTimes = verdict === 'critical' ? scope.book.criticalDice : 1;
  scope.damage = work(watcher, 'damage', maneuver.damage, scope);
  scope.diceTimes = 1;
  return { damage: scope.book.rejudges ? scope.damage : 0, harm: harmOfDamage(watcher, scope, maneuver, verdict) };
}

/** Every harm that a blow which lands can do, before resistance. */
export function spreadOfHarm(scope: Scope, maneuver: Maneuver, verdict: Verdict): Distribution<Harm> {
  return maneuver.harms.recall(keysOf(maneuver.damage ? [maneuver.damage, maneuver.harm] : [], scope, [verdict]), () =>
    distributionOfAttempt(
      (dice) => harmNow(UNWATCHED, { ...scope, dice }, maneuver, verdict),
      ({ damage, harm }) => (damage ? `${damage} ${harm}` : harm),
    ),
  );
}

export function rollHarm(watcher: Watcher, scope: Scope, maneuver: Maneuver, verdict: Verdict): Harm {
  return scope.dice.pick
    ? pickFrom(spreadOfHarm(scope, maneuver, verdict), scope.dice)
    : harmNow(watcher, scope, maneuver, verdict);
}

/** How the scope's target takes a type of damage, or a status. */
export function affinityTo({ book, state, target }: Scope, type: string | undefined): Affinity | undefined {
  if (!type) return undefined;
  const sources = [book.kinds[target.kind], ...workingStatuses(book, state, target).map(([status]) => status)];
  const is = (affinity: keyof Affinities): boolean => sources.some((source) => source[affinity].includes(type));
  if (is('immune')) return 'immune';
  return is('resists') ? (is('weak') ? 'both' : 'resists') : is('weak') ? 'weak' : undefined;
}

export function afterAffinity(harm: number, affinity: Affinity | undefined): number {
  if (!affinity || affinity === 'immune') return affinity ? 0 : harm;
  return (affinity === 'weak' ? harm : Math.floor(harm / 2)) * (affinity === 'resists' ? 1 : 2);
}
