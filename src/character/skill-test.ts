import { distributionOf, meanOf } from '../formula/distribution';
import { preview, runWithTrace } from '../formula/trace';
import type { Seat } from '../kernel/fighter';
import { Mistake } from '../kernel/mistake';
import type { Options } from '../kernel/options';
import { pronounForms } from '../kernel/pronouns';
import type { ActContext, SkillTest } from '../kernel/story-acts';
import { startSentence, type Say } from '../kernel/words';
import { peopleOf } from './card';
import { changePool } from './change';
import { isComparison } from './comparison';
import { compileFor } from './compile-for';
import { BY_THE_STORY } from './events';
import type { Scene } from './rules';
import { scopeIn } from './scope';
import { Wording } from './wording';

/** The roll of a `<<skillcheck>>` with these options, for one character. */
export function skillTest(scene: Scene, seat: Seat, options: Options, read: ActContext['read'], say: Say): SkillTest {
  const { formula, costs } = compileFor(scene, read, (compiler) => ({
    formula: compiler.formula('test', options.test, 'own', 'test'),
    costs: compiler.costs(options),
  }));
  const { root } = formula;
  if (!isComparison(root.tree))
    throw new Mistake(`test: "${formula.text}" compares nothing. Write what must hold, as in "2d6 <= luck".`);
  const wording = new Wording(scene.book.config, { say, names: [] });
  const scope = scopeIn(scene, seat);
  const prices = costs.map(({ stat, amount }) => ({ stat, amount: Math.max(0, amount.run(scope)) }));
  const needs = wording.trace(preview(formula, scope));
  const { name, pronouns } = peopleOf(scene.book, scene.state, say)[seat];
  const other = pronounForms(pronouns)[0] === 'you' ? undefined : name;
  return {
    other,
    chance: meanOf(distributionOf(formula, scope)),
    needs,
    cost: wording.list(prices.map(({ stat, amount }) => wording.say('cost', { amount, stat: wording.statAt(stat) }))),
    roll() {
      [scope.kept, scope.faces] = [[], []];
      const { result, terms } = runWithTrace(formula, scope);
      const total = Math.floor((root.parts.find(({ random }) => random) ?? root.parts[0]).run(scope));
      for (const { stat, amount } of prices) changePool(scene, seat, stat, -amount, BY_THE_STORY);
      const faces = terms.flatMap((term) => (typeof term === 'object' && 'faces' in term ? term.faces : []));
      const isPlainSum = faces.reduce((sum, face) => sum + face, 0) === total;
      const working = wording.say(`test.${!faces.length ? 'needed' : isPlainSum ? 'rolled' : 'adjusted'}`, {
        name: startSentence(other ?? wording.say('you')),
        faces: wording.list(faces.map(String)),
        total,
        needs,
      });
      return { passed: result !== 0, total, working };
    },
  };
}
