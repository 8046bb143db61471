/** A blow up to its harm. It changes nothing, so buttons and opponents run it too. */
import { NO_LISTENER, type Listener } from '../../../character/events';
import type { World } from '../../../character/character';
import type { CharacterRules, Scope } from '../../../character/rules';
import { evaluate, scopeOf } from '../../../character/scope';
import { statOf } from '../../../character/stats';
import type { Distribution } from '../../../formula/dice-chances';
import { distributionOfAttempt, draw, keysOf, pickFrom } from '../../../formula/distribution';
import type { Aim, BattleScope, Maneuver, SavingThrow } from '../rulebook';
import type { BlowVerdict } from '../types';

export const lands = (verdict: BlowVerdict): boolean =>
  verdict === 'hit' || verdict === 'critical' || verdict === 'saved';

function bonusOf(scope: BattleScope, maneuver: Maneuver | undefined): Maneuver['bonus'] {
  return maneuver?.bonus ?? scope.book.kinds[scope.actor.kind].bonus;
}

function withBonus(listener: Listener, scope: BattleScope, maneuver: Maneuver | undefined): BattleScope {
  const bonus = bonusOf(scope, maneuver);
  scope.bonus = !bonus ? 0 : bonus.root.random ? evaluate(listener, 'bonus', bonus, scope) : draw(bonus, scope);
  return scope;
}

/** A fumble or a critical is told only when it happens. */
const hearingSuccesses = ({ emit }: Listener): Listener => ({
  emit: (event) => event.type === 'sum' && event.sum.result && emit?.(event),
});

function isCritical(listener: Listener, scope: BattleScope, { critical }: Maneuver, hit: number): boolean {
  const before = scope.hit;
  scope.hit = hit;
  const result = evaluate(listener, 'critical', critical, scope);
  scope.hit = before;
  return result !== 0;
}

/** Reads the roll that the scope holds. */
export function judge(listener: Listener, scope: BattleScope, maneuver: Maneuver): BlowVerdict {
  const quiet = listener.emit ? hearingSuccesses(listener) : listener;
  if (evaluate(quiet, 'fumble', maneuver.fumble, scope)) return 'fumble';
  const { critsOnHit } = maneuver;
  if (isCritical(quiet, scope, maneuver, critsOnHit ? 0 : scope.hit)) return 'critical';
  if (!evaluate(listener, 'hit', maneuver.hit, scope)) return 'miss';
  return critsOnHit && isCritical(quiet, scope, maneuver, 1) ? 'critical' : 'hit';
}

/** The same moment from the target's side. */
function fromTargetsSide<Book extends CharacterRules, State extends World>({
  book,
  state,
  actor,
  target,
  dice,
}: Scope<Book, State>): Scope<Book, State> {
  return scopeOf(book, state, target, actor, dice);
}

/** Whether the scope's target makes a saving throw. */
export function saves(listener: Listener, scope: Scope, { stat, amount, test }: SavingThrow): boolean {
  const saver = fromTargetsSide(scope);
  saver.savedWith = stat;
  saver.stat = statOf(scope, scope.target, stat);
  saver.difficulty = draw(amount, scope);
  return evaluate(listener, 'save', test, saver) !== 0;
}

/** `answer` is the target's own attack, where this is a clash that they may win. */
function aimNow(listener: Listener, scope: BattleScope, maneuver: Maneuver, answer: Maneuver | undefined): Aim {
  const aim: Aim = { verdict: 'hit', answer: 'miss', roll: 0, against: 0 };
  if (maneuver.rolls) {
    scope.roll = evaluate(listener, 'roll', maneuver.roll, withBonus(listener, scope, maneuver));
    const other = maneuver.opposed && withBonus(listener, fromTargetsSide(scope), answer);
    if (other) {
      scope.against = other.roll = evaluate(listener, 'roll', (answer ?? maneuver).roll, other);
      other.against = scope.roll;
    }
    aim.verdict = judge(listener, scope, maneuver);
    if (other && answer) aim.answer = judge(NO_LISTENER, other, answer);
    if (other && aim.verdict === 'miss' && scope.roll === scope.against) aim.verdict = 'tie';
    if (listener.emit || maneuver.keepsRoll || answer?.keepsRoll) {
      aim.roll = scope.roll;
      aim.against = scope.against;
    }
  }
  if (maneuver.save && lands(aim.verdict) && saves(listener, scope, maneuver.save)) aim.verdict = 'saved';
  return aim;
}

function aimKeys(scope: BattleScope, maneuver: Maneuver, keys: unknown[]): unknown[] {
  const bonus = bonusOf(scope, maneuver);
  keys.push(maneuver, bonus);
  if (bonus) keysOf([bonus], scope, keys);
  return keysOf([maneuver.roll, maneuver.hit, maneuver.critical, maneuver.fumble], scope, keys);
}

/** Every way that the roll to hit can go. */
export function aimDistribution(scope: BattleScope, maneuver: Maneuver, answer?: Maneuver): Distribution<Aim> {
  const keys = aimKeys(scope, maneuver, [Boolean(answer)]);
  if (maneuver.opposed) {
    const other = fromTargetsSide(scope);
    const bonus = bonusOf(other, answer);
    aimKeys(other, answer ?? maneuver, keys).push(bonus);
    if (bonus) keysOf([bonus], other, keys);
  }
  const { save } = maneuver;
  if (save)
    keysOf([save.test], fromTargetsSide(scope), keysOf([save.amount], scope, keys)).push(
      statOf(scope, scope.target, save.stat),
    );
  return maneuver.aims.recall(keys, () =>
    distributionOfAttempt(
      (dice) => aimNow(NO_LISTENER, { ...scope, dice }, maneuver, answer),
      ({ verdict, answer: theirs, roll, against }) => verdict + theirs + (roll || against ? `${roll} ${against}` : ''),
    ),
  );
}

export function rollAim(listener: Listener, scope: BattleScope, maneuver: Maneuver, answer?: Maneuver): Aim {
  return scope.dice.pick
    ? pickFrom(aimDistribution(scope, maneuver, answer), scope.dice)
    : aimNow(listener, scope, maneuver, answer);
}

/** Fills in the facts of a blow that has been judged. */
export function withBlowFacts(
  scope: BattleScope,
  maneuver: Maneuver,
  { verdict, roll, against }: Omit<Aim, 'answer'>,
): BattleScope {
  const bonus = bonusOf(scope, maneuver);
  // A rolled bonus has done its work in the roll to hit.
  scope.bonus = bonus && !bonus.root.random ? draw(bonus, scope) : 0;
  scope.roll = roll;
  scope.against = against;
  scope.critical = verdict === 'critical' ? 1 : 0;
  scope.hit = lands(verdict) ? 1 : 0;
  return scope;
}

interface Harm {
  damage: number;
  harm: number;
}

export const NO_HARM: Harm = { damage: 0, harm: 0 };

/** The harm of the damage that the scope holds. */
export function harmOfDamage(listener: Listener, scope: BattleScope, maneuver: Maneuver, verdict: BlowVerdict): number {
  const harm = Math.max(0, maneuver.harmIsDamage ? scope.damage : evaluate(listener, 'harm', maneuver.harm, scope));
  return verdict === 'saved' ? Math.floor(harm / 2) : harm;
}

function harmNow(listener: Listener, scope: BattleScope, maneuver: Maneuver, verdict: BlowVerdict): Harm {
  if (!maneuver.damage) return NO_HARM;
  scope.diceTimes = verdict === 'critical' ? scope.book.criticalDice : 1;
  scope.damage = evaluate(listener, 'damage', maneuver.damage, scope);
  scope.diceTimes = 1;
  return { damage: scope.book.rejudges ? scope.damage : 0, harm: harmOfDamage(listener, scope, maneuver, verdict) };
}

/** Every harm that a blow which lands can do, before resistance. */
export function harmDistribution(scope: BattleScope, maneuver: Maneuver, verdict: BlowVerdict): Distribution<Harm> {
  return maneuver.harms.recall(keysOf(maneuver.damage ? [maneuver.damage, maneuver.harm] : [], scope, [verdict]), () =>
    distributionOfAttempt(
      (dice) => harmNow(NO_LISTENER, { ...scope, dice }, maneuver, verdict),
      ({ damage, harm }) => (damage ? `${damage} ${harm}` : harm),
    ),
  );
}

export function rollHarm(listener: Listener, scope: BattleScope, maneuver: Maneuver, verdict: BlowVerdict): Harm {
  return scope.dice.pick
    ? pickFrom(harmDistribution(scope, maneuver, verdict), scope.dice)
    : harmNow(listener, scope, maneuver, verdict);
}
