import { loseStatuses } from '../../../character/change';
import { parseIds } from '../../../character/lists';
import type { Formula, Scene, Scope } from '../../../character/rules';
import { happens } from '../../../character/scope';
import type { Wording } from '../../../character/wording';
import { draw } from '../../../formula/distribution';
import type { Packing } from '../../../play/module';
import { chanceOnLanding, mayHaveSign, percentRange, scopeFor } from '../preview';
import type { Hit } from '../rulebook';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

const canCure = ({ target }: Scope, status: string): boolean =>
  target.statuses.some(({ id, listed }) => id === status && !listed);

const works = (scene: Scene, { actor, scope }: Hit, chance: Formula | undefined): boolean =>
  !chance || happens(scene, 'cures', actor, draw(chance, scope));

const cures: EffectType = {
  keyword: 'cures',
  options: { cures: { type: 'ids' } },
  aimsAt: 'ally',
  affect: 'anywhere',
  words: {
    'hint.cures': 'ends {status}',
    'hint.unborne': 'no {status} to end',
    'summary.goes-on': '{who} {are/is} still {state}.',
    'row.cures': 'status ends',
  },
  names: (options) => ({ statuses: parseIds(options.cures) }),
  compile(options, compiler) {
    const statuses = parseIds(options.cures);
    // Beside inflicts, the chance is of the statuses that are given.
    const chance = options.inflicts ? undefined : compiler.optional(options, 'chance', 'blow');
    const each = (wording: Wording, key: string, ids: string[]): string[] =>
      ids.map((id) => wording.say(key, { status: wording.status(id) }));
    return [
      {
        does: {
          beforeStatuses(scene, hit) {
            const { actor, target, scope } = hit;
            const borne = statuses.filter((id) => canCure(scope, id));
            if (!borne.length || works(scene, hit, chance))
              return loseStatuses(scene, target, (id) => borne.includes(id), actor);
            for (const status of borne) scene.emit?.({ type: 'note', key: 'goes-on', actor: target, target, status });
          },
        },
        hint(wording, attempts) {
          const curable = statuses.filter((id) => attempts.some((attempt) => canCure(scopeFor(attempt), id)));
          const hints = each(wording, 'hint.cures', curable);
          if (!chance) return hints;
          const percent = percentRange(
            attempts.map((attempt) => chanceOnLanding(attempt, chance, (battle, hit) => works(battle, hit, chance))),
          );
          return hints.map((status) => wording.say('hint.maybe', { percent, status }));
        },
        idleHint: (wording) => each(wording, 'hint.unborne', statuses),
        rules: (wording, phrase) =>
          each(wording, 'hint.cures', statuses).map((ends) =>
            chance ? `${ends} ${wording.say('about.chance', { formula: phrase(chance) })}` : ends,
          ),
        worth: {
          isOfUse: (scope) => statuses.some((id) => canCure(scope, id)) && (!chance || mayHaveSign(1, chance, scope)),
          canWin: false,
        },
        formula: chance,
      },
    ];
  },
};

export default registerEffect(cures);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item) |\bcures\b/ };
