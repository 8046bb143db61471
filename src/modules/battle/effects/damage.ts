import { hurt } from '../../../character/change';
import type { Scope } from '../../../character/rules';
import { evaluateAmount } from '../../../character/scope';
import { affinityTo, damageAfterAffinity } from '../../../character/stats';
import type { Phrase } from '../../../character/wording';
import { Mistake } from '../../../kernel/mistake';
import { formulaOption } from '../../../kernel/options';
import { forecast } from '../forecast';
import { range, scopeFor } from '../preview';
import type { Attempt, Hooks, Maneuver } from '../rulebook';
import type { BattleWording } from '../telling/battle-wording';
import type { EffectType } from './effect-type';
import { EFFECTS } from './registry';

/** A status that stops a blow now may have gone before a windup lands. */
function canWound(scope: Scope, { type, windup }: Maneuver): boolean {
  if (!windup) return affinityTo(scope, type) !== 'immune';
  return !type || !scope.book.kinds[scope.target.kind].immune.includes(type);
}

const damagesOf = (attempts: Attempt[]): number[] => attempts.map(forecast).flatMap(({ least, most }) => [least, most]);

function hint(wording: BattleWording, attempts: Attempt[]): Phrase[] {
  const { hits, type, save, target } = attempts[0].maneuver;
  const once = range(damagesOf(attempts));
  const amount = hits > 1 ? wording.say('hint.times', { amount: once, count: hits }) : once;
  const affinity = attempts.length === 1 && affinityTo(scopeFor(attempts[0]), type);
  return [
    wording.say('hint.damage', { amount }),
    affinity && wording.say(`hint.${affinity}`),
    save && wording.say('hint.half'),
    target === 'self' && wording.say('hint.own'),
  ];
}

/** A maneuver's damage is rolled with its blow, in turn/roll-blow.ts, since reactions may change it before it lands. */
const damage: EffectType = {
  keyword: 'damage',
  options: { damage: formulaOption(), type: { type: 'id' } },
  aimsAt: 'foe',
  affect: 'anywhere',
  alsoOn: 'fighter',
  words: {
    'hint.damage': '{amount} {.damage}',
    'hint.times': '{amount} × {count}',
    'hint.half': 'half on a save',
    'hint.own': 'to its user',
    'hint.weak': 'a weakness',
    'hint.resists': 'resisted',
    'hint.both': 'resisted, but a weakness',
    'hint.immune': 'immune',
    'about.damage': '{formula} {.damage}',
    'about.typed': '{formula} {type} {.damage}',
    'row.damage': '{.damage}',
  },
  names: () => ({}),
  compile(options, compiler, maneuver) {
    const formula = compiler.optional(options, 'damage', 'blow');
    if (!formula) throw new Mistake('type is that of the damage. Add damage, or remove it.');
    const type = options.type?.toString();
    // Armor does not stop the story's damage, but resistance does.
    const onWound: Hooks['onWound'] = (scene, { target, scope, cause }) => {
      const harm = evaluateAmount(scene, 'damage', formula, scope);
      hurt(scene, target, damageAfterAffinity(harm, affinityTo(scope, type)), cause);
    };
    return [
      {
        does: maneuver ? {} : { onWound },
        hint,
        rules: (wording, phrase, attempts) => [
          wording.say(type ? 'about.typed' : 'about.damage', {
            formula: phrase(formula, damagesOf(attempts)),
            type: type ? wording.type(type) : '',
          }),
        ],
        rulesAfter: 'on',
        worth: { isOfUse: canWound, canWin: false },
        formula,
        blow: { damage: formula, type },
      },
    ];
  },
};

EFFECTS.push(damage);
