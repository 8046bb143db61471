import { loseStatuses } from '../../../character/change';
import { parseIds } from '../../../character/lists';
import type { Scope } from '../../../character/rules';
import type { Wording } from '../../../character/wording';
import type { Packing } from '../../../play/module';
import { scopeFor } from '../preview';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const canCure = ({ target }: Scope, status: string): boolean =>
  target.statuses.some(({ id, listed }) => id === status && !listed);

const cures: EffectType = {
  keyword: 'cures',
  options: { cures: { type: 'ids' } },
  aimsAt: 'ally',
  affect: 'anywhere',
  words: {
    'hint.cures': 'ends {status}',
    'hint.unborne': 'no {status} to end',
  },
  names: (options) => ({ statuses: parseIds(options.cures) }),
  compile(options) {
    const statuses = parseIds(options.cures);
    const each = (wording: Wording, key: string, ids: string[]): string[] =>
      ids.map((id) => wording.say(key, { status: wording.status(id) }));
    return [
      {
        does: {
          beforeStatuses: (scene, { actor, target }) =>
            loseStatuses(scene, target, (id) => statuses.includes(id), actor),
        },
        hint(wording, attempts) {
          const curable = statuses.filter((id) => attempts.some((attempt) => canCure(scopeFor(attempt), id)));
          return each(wording, 'hint.cures', curable);
        },
        idleHint: (wording) => each(wording, 'hint.unborne', statuses),
        rules: (wording) => each(wording, 'hint.cures', statuses),
        worth: { isOfUse: (scope) => statuses.some((id) => canCure(scope, id)), canWin: false },
      },
    ];
  },
};

export default registerEffect(cures);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item) |\bcures\b/ };
