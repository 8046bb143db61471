import { isStanding } from '../../../character/character';
import { parseIds } from '../../../character/lists';
import { isImmuneTo } from '../../../character/stats';
import { Mistake } from '../../../kernel/mistake';
import type { Packing } from '../../../play/module';
import { compileSave } from '../definitions/compile-save';
import type { Effect, SavingThrow } from '../rulebook';
import { saves } from '../turn/roll-blow';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const resisting = (save: SavingThrow, statuses: string[]): Effect => ({
  does: {
    beforeStatuses(scene, hit) {
      const { target, scope } = hit;
      const threats = statuses.filter((id) => !isImmuneTo(scope, id));
      if (!threats.length || !isStanding(scope.target) || !saves(scene, scope, save)) return;
      hit.resisted = true;
      for (const status of threats) scene.emit?.({ type: 'note', key: 'resisted', actor: target, target, status });
    },
  },
  // The chance that a button gives for each status counts the save.
  hint: (wording) => [wording.say('hint.resist', { stat: wording.statAt(save.stat) })],
  rules: (wording, phrase) => [
    wording.say('about.resist', { stat: wording.statAt(save.stat), formula: phrase(save.amount) }),
  ],
  worth: { isOfUse: () => false, canWin: false },
  formula: save.amount,
});

const resist: EffectType = {
  keyword: 'resist',
  options: { resist: { type: 'list' } },
  aimsAt: null,
  affect: 'anywhere',
  words: {
    'hint.resist': 'against a {stat} save',
    'about.resist': 'unless a {stat} save of {formula} is made',
    'summary.resisted': '{who} {resist/resists} {cause}.',
  },
  names: () => ({}),
  compile(options, compiler) {
    if (!options.inflicts) throw new Mistake('resist is a save against a status. Add inflicts, or remove it.');
    if (options.save) throw new Mistake('save already keeps the status off. Remove resist, or save.');
    const save = compileSave(compiler, options, 'resist');
    return save ? [resisting(save, parseIds(options.inflicts))] : [];
  },
};

export default registerEffect(resist);

export const packing: Packing = { pastedIn: ['battles'], signs: /\bresist\b/ };
