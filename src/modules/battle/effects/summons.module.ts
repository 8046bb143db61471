import type { DefinitionCompiler } from '../../../character/compiler';
import { parseCountedIds } from '../../../character/counted-ids';
import type { Formula } from '../../../character/rules';
import { evaluate, scopeIn } from '../../../character/scope';
import type { Phrase } from '../../../character/wording';
import { distributionOf } from '../../../formula/distribution';
import type { Packing } from '../../../play/module';
import { range, scopeFor } from '../preview';
import type { Effect } from '../rulebook';
import type { BattleWording } from '../telling/battle-wording';
import { enter, hasRoom } from '../turn/enter';
import { beatOf } from '../telling/battle-wording';
import type { EffectType } from './effect-type';
import { registerEffect } from './registry';

function summoning(compiler: DefinitionCompiler, id: string, count: Formula): Effect {
  const { kinds } = compiler.config;
  const kind = kinds.findIndex((each) => each.id === id);
  const calls = (wording: BattleWording, amount: string): Phrase[] => [
    wording.say(amount === '1' ? 'hint.summons' : 'hint.summons-several', { name: wording.fighter(id), amount }),
  ];
  return {
    does: {
      obstacle: (state, { side }) => (hasRoom(state, side) ? undefined : 'crowded'),
      afterManeuver(battle, actor, maneuver) {
        const { side } = battle.state.fighters[actor];
        const number = evaluate(battle, 'summons', count, scopeIn(battle, actor));
        for (let called = 0; called < number && hasRoom(battle.state, side); called++) {
          const target = enter(battle, kind, side);
          if (battle.emit) battle.state.summoned = [...(battle.state.summoned ?? []), target];
          battle.emit?.({ type: 'summons', actor, target, ...(maneuver && { maneuver }) });
        }
      },
    },
    hint: (wording, [attempt]) => calls(wording, range(distributionOf(count, scopeFor(attempt)).values)),
    rules: (wording, phrase) => calls(wording, phrase(count)),
    worth: { isOfUse: () => true, canWin: true },
    logsManeuver: true,
  };
}

const summons: EffectType = {
  keyword: 'summons',
  options: { summons: { type: 'list' } },
  aimsAt: 'self',
  affect: 'in-fight',
  words: {
    'hint.summons': 'calls {name}',
    'hint.summons-several': 'calls {name} × {amount}',
    'about.summoned': 'Joins the side that calls, from the next round, and has {maneuvers}.',
    'why.crowded': 'No room for more',
    'summary.summons': '{who} {join/joins} the fight.',
    'summary.summons-by': '{deed} {bring/brings} {whom} into the fight.',
    'row.summons': 'called',
  },
  names: (options) => ({ fighters: parseCountedIds(options.summons).map(({ id }) => id) }),
  compile: (options, compiler) =>
    parseCountedIds(options.summons).map(({ id, count }) =>
      summoning(compiler, id, compiler.formula('summons', count, 'own')),
    ),
  describe(event, wording, book) {
    if (event.type !== 'summons') return undefined;
    const { target, maneuver } = event;
    return {
      ...beatOf(
        maneuver ? wording.fact('summons-by', event, {}, 'target') : wording.fact('summons', { actor: target }),
        wording.moment('summons', event, book.maneuvers.get(maneuver ?? '')),
      ),
      footing: { seat: target, isStanding: true },
    };
  },
};

export default registerEffect(summons);

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item) |\bsummons\b/ };
