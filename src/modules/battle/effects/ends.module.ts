import { loseStatuses } from '../../../character/change';
import { isComparison } from '../../../character/comparison';
import type { DefinitionCompiler } from '../../../character/compiler';
import { NO_LISTENER, type Listener } from '../../../character/events';
import type { Scope } from '../../../character/rules';
import { evaluate, happens, scopeIn } from '../../../character/scope';
import { isWorking, statusNamed } from '../../../character/stats';
import { distributionOfAttempt, draw, meanOf } from '../../../formula/distribution';
import type { Options } from '../../../kernel/options';
import type { Packing } from '../../../play/module';
import { compileSave } from '../definitions/compile-save';
import type { Effect } from '../rulebook';
import { saves } from '../turn/roll-blow';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

/** A word and then an amount, with no operator between them, which no formula has. */
const SAVING_THROW = /^\s*(?!not\b)\p{L}[\p{L}\p{N}_-]*:?\s+(?!(?:and|or|is|isnot|n?eq|[gl]te?)\b)[\p{L}\d$(]/iu;

interface Roll {
  succeeds(listener: Listener, bearer: Scope): boolean;
  rules: Effect['rules'];
}

/** A saving throw, a test such as "1d6 >= 5", or a chance in 100. */
function compileRoll(compiler: DefinitionCompiler, options: Options): Roll {
  const save = SAVING_THROW.test(String(options.ends)) && compileSave(compiler, options, 'ends', 'own');
  if (save)
    return {
      succeeds: (listener, bearer) => saves(listener, bearer, save),
      rules: (wording, phrase) => [
        wording.say('about.ends.save', { stat: wording.statAt(save.stat), formula: phrase(save.amount) }),
      ],
    };
  const figure = compiler.formula('ends', options.ends, 'own');
  const test = isComparison(figure.root.tree) && compiler.formula('ends', options.ends, 'own', 'test');
  return {
    succeeds({ emit }, bearer) {
      if (test) return evaluate({ emit }, 'ends', test, bearer) !== 0;
      return happens({ ...bearer, emit }, 'ends', bearer.state.fighters.indexOf(bearer.actor), draw(figure, bearer));
    },
    rules: (wording, phrase) => [wording.say(`about.ends.${test ? 'test' : 'chance'}`, { formula: phrase(figure) })],
  };
}

const ends: EffectType = {
  keyword: 'ends',
  options: {},
  aimsAt: null,
  affect: 'no',
  words: {
    'about.ends.save': "a {stat} save of {formula} at the end of each of its bearer's turns ends it",
    'about.ends.test': "ends at the end of its bearer's turn if {formula}",
    'about.ends.chance': "ends {formula} times in 100 at the end of each of its bearer's turns",
    'summary.goes-on': '{who} {are/is} still {state}.',
    'row.ends': 'status ends',
  },
  names: () => ({}),
  compile: () => [],
  statusOptions: { ends: { type: 'formula', min: 1, max: 100 } },
  compileStatus(options, compiler, status) {
    const { succeeds, rules } = compileRoll(compiler, options);
    return {
      rules,
      onTurnEnd(battle, seat) {
        const scope = scopeIn(battle, seat);
        const isListed = scope.actor.statuses.some(({ id, listed }) => id === status && listed);
        if (battle.state.ending || isListed || !isWorking(scope, scope.actor, statusNamed(battle.book, status))) return;
        if (succeeds(battle, scope)) loseStatuses(battle, seat, (id) => id === status);
        else battle.emit?.({ type: 'note', key: 'goes-on', actor: seat, target: seat, status });
      },
      meanTurns: (scope) =>
        1 / meanOf(distributionOfAttempt((dice) => Number(succeeds(NO_LISTENER, { ...scope, dice })), Number)),
    };
  },
};

export default registerEffect(ends);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(status|gear) .*\bends\b/ };
