import { changePool } from '../../../character/change';
import { HEALTH, isStanding } from '../../../character/character';
import { readsAny, within, type DefinitionCompiler } from '../../../character/compiler';
import { NO_LISTENER, type Listener } from '../../../character/events';
import { parsePairs } from '../../../character/lists';
import type { Formula, Scope } from '../../../character/rules';
import { evaluateAmount } from '../../../character/scope';
import { affinityTo, damageAfterAffinity } from '../../../character/stats';
import { partiesIn } from '../../../flavor/sentence';
import type { Distribution } from '../../../formula/dice-chances';
import { distributionOfAttempt, meanOf } from '../../../formula/distribution';
import type { Beat } from '../../../kernel/beat';
import { Mistake } from '../../../kernel/mistake';
import { readId } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import { compileSave } from '../definitions/compile-save';
import type { BattleEvent } from '../events';
import { range, scopeFor } from '../preview';
import type { Attempt, Effect, SavingThrow } from '../rulebook';
import { beatOf, type BattleWording } from '../telling/battle-wording';
import { noteOf } from '../telling/blows';
import { aimDistribution, lands, saves, withBlowFacts } from '../turn/roll-blow';
import { answerOf } from '../turn/strike';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

interface Extra {
  type: string;
  formula: Formula;
  /** Its own saving throw, for half. */
  save?: SavingThrow;
  /** How many times over a critical rolls its dice. */
  criticalDice: number;
}

/** Its harm, before resistance. `blowWasSaved` is for the maneuver's own `save`. */
function roll(listener: Listener, scope: Scope, extra: Extra, blowWasSaved: boolean): { harm: number; saved: boolean } {
  const saved = extra.save ? saves(listener, scope, extra.save) : blowWasSaved;
  const diceTimes = scope.critical ? extra.criticalDice : 1;
  const rolled = evaluateAmount(listener, 'plus', extra.formula, { ...scope, diceTimes });
  return { harm: saved ? Math.floor(rolled / 2) : rolled, saved };
}

function damagesOf(scope: Scope, extra: Extra, blowWasSaved: boolean): Distribution {
  const affinity = affinityTo(scope, extra.type);
  return distributionOfAttempt(
    (dice) => damageAfterAffinity(roll(NO_LISTENER, { ...scope, dice }, extra, blowWasSaved).harm, affinity),
    Number,
  );
}

/** What it can add to a plain hit, or to a critical where every hit is one. */
function damagesOnAHit(attempt: Attempt, extra: Extra): number[] {
  const { book, state, pair, maneuver } = attempt;
  const scope = scopeFor(attempt);
  const { values } = aimDistribution(scope, maneuver, answerOf(book, state, pair[1], maneuver));
  const hitsPlainly = values.some(({ verdict }) => verdict === 'hit');
  return values
    .filter(({ verdict }) => (hitsPlainly ? verdict === 'hit' : lands(verdict)))
    .flatMap((aim) => damagesOf(withBlowFacts(scope, maneuver, aim), extra, aim.verdict === 'saved').values);
}

const adding = (extra: Extra): Effect => ({
  does: {
    onWound(scene, { actor, target, scope, cause, resisted }) {
      if (!scope.hit || !isStanding(scope.target)) return;
      const { type } = extra;
      const { harm, saved } = roll(scene, scope, extra, resisted);
      const affinity = affinityTo(scope, type);
      const dealt = damageAfterAffinity(harm, affinity);
      const amount = scene.absorb?.(target, dealt) ?? dealt;
      const values = { type, amount, harm, dealt, affinity: affinity ?? '', saved: Number(saved) };
      scene.emit?.({ type: 'note', key: 'plus', actor, target, values });
      if (amount) changePool(scene, target, HEALTH, -amount, { ...cause, how: 'plus' });
    },
  },
  hint(wording, attempts) {
    const damages = attempts.flatMap((attempt) => damagesOnAHit(attempt, extra));
    const affinity = attempts.length === 1 && affinityTo(scopeFor(attempts[0]), extra.type);
    const plus = damages.length && wording.say('hint.plus', { amount: range(damages), type: extra.type });
    return [
      plus && affinity ? `${plus} (${wording.say(`hint.${affinity}`)})` : plus,
      plus && extra.save && wording.say('hint.plus-save'),
    ];
  },
  rules: (wording, phrase, attempts) => [
    wording.say('about.plus', {
      formula: phrase(
        extra.formula,
        attempts.flatMap((attempt) => damagesOnAHit(attempt, extra)),
      ),
      type: wording.type(extra.type),
    }),
    extra.save &&
      wording.say('about.plus-save', { stat: wording.statAt(extra.save.stat), formula: phrase(extra.save.amount) }),
  ],
  rulesAfter: 'on',
  worth: {
    isOfUse: (scope) => affinityTo(scope, extra.type) !== 'immune',
    canWin: false,
    extraDamage: (scope, verdict) => meanOf(damagesOf(scope, extra, verdict === 'saved')),
  },
  formula: extra.formula,
});

function compileAmount(compiler: DefinitionCompiler, text: string): Formula {
  const formula = compiler.formula('plus', text, 'blow');
  if (readsAny(formula, 'damage'))
    throw new Mistake('plus is rolled apart from the damage, and cannot name it. Give it dice or a stat.');
  return formula;
}

function describe(event: BattleEvent, wording: BattleWording): Beat | undefined {
  // The note before it has told of the loss.
  if (event.type === 'pool' && 'how' in event.cause && event.cause.how === 'plus') return { moments: [] };
  if (event.type !== 'note' || event.key !== 'plus') return undefined;
  const { affinity, saved, harm, dealt, amount } = event.values ?? {};
  const notes = [saved && 'saved', affinity].filter(Boolean).map(String);
  // The sentence is about the one who takes it.
  const values = { ...event.values, ...partiesIn(wording.telling, event.target, event.actor) };
  const { text } = wording.fact(amount ? 'plus' : wording.either('plus', 'plus-none'), event, values);
  return {
    ...beatOf({ text: [text, ...(amount ? notes : []).map((note) => noteOf(wording, note))].join(' ') }),
    dice: notes.map((note) => wording.say(`dice.${note}`, { harm, amount: dealt })),
  };
}

const plus: EffectType = {
  keyword: 'plus',
  options: { plus: { type: 'list' }, 'plus-save': { type: 'list' } },
  aimsAt: null,
  affect: 'no',
  words: {
    'hint.plus': 'plus {amount} {type}',
    'hint.plus-save': 'which a save halves',
    'about.plus': 'plus {formula} {type} {.damage}',
    'about.plus-save': 'which a {stat} save of {formula} halves',
    'summary.plus': '{who} {take/takes} {amount} more, from {type}.',
    'summary.plus-none': '{who} {take/takes} no {type} {.damage}.',
    'row.plus': 'more {.damage}',
  },
  names: () => ({}),
  compile(options, compiler) {
    if (options.plus === undefined) throw new Mistake('plus-save is a save against plus. Add plus, or remove it.');
    if (options.damage === undefined) throw new Mistake('plus is more damage. Add damage, or write damage and type.');
    const save = compileSave(compiler, options, 'plus-save');
    if (save && options.save) throw new Mistake('save already halves plus. Remove plus-save, or save.');
    // Damage that is saved against is no part of the roll to hit.
    const criticalDice = save ? 1 : Number(compiler.config.rules?.['critical-dice'] ?? 1);
    return within('plus', () =>
      parsePairs(options.plus, 'fire 2d6').map(([type, amount]) => [readId(type), amount]),
    ).map(([type, amount]) => adding({ type, formula: compileAmount(compiler, amount), save, criticalDice }));
  },
  describe,
};

export default registerEffect(plus);

export const packing: Packing = { pastedIn: ['battles'], signs: /\bplus\b/ };
