/** Effects that the pack does not have, for the hooks that none of its own use. */
import { transformSync } from 'esbuild';
import { inRoot } from '../../../build/paths';
import { hurt } from '../../../src/character/change';
import { happens } from '../../../src/character/scope';
import { integer } from '../../../src/kernel/options';
import { counterOf, setCounter, type EffectType } from '../../../src/modules/battle/effects/effect-type';
import type { Effect } from '../../../src/modules/battle/rulebook';
import { blocksIn } from '../../docs/pages';

export async function exampleInTheManual(): Promise<EffectType> {
  const { code } = blocksIn('ts').find((block) => block.code.includes(': EffectType'))!;
  const imported: Record<string, unknown> = {};
  for (const [, path] of code.matchAll(/from '(.+)'/g))
    imported[path] = await import(inRoot('src', 'modules', 'battle', 'effects', path));
  const module = { exports: {} as Record<string, EffectType> };
  const script = transformSync(code, { loader: 'ts', format: 'cjs' }).code;
  new Function('module', 'require', script)(module, (path: string) => imported[path]);
  return module.exports.shield;
}

const sample = (
  keyword: string,
  compile: (amount: number, maneuver: string) => Partial<Effect>,
  more: Partial<EffectType> = {},
): EffectType => ({
  keyword,
  options: { [keyword]: integer(0, 100) },
  aimsAt: null,
  affect: 'no',
  words: {},
  names: () => ({}),
  compile: (options, _, maneuver) => [
    {
      does: {},
      hint: () => [],
      rules: () => [],
      worth: { isOfUse: () => false, canWin: false },
      ...compile(Number(options[keyword]), maneuver!),
    },
  ],
  ...more,
});

const UNSEEN = { label: () => undefined, worth: 0 };

export const SAMPLE_EFFECTS = [
  sample(
    'reload',
    (chance, maneuver) => ({
      does: {
        onUse: ({ state }, user) => setCounter(state.fighters[user], 'reload', chance, maneuver),
        obstacle: (_, user) => (counterOf(user, 'reload', maneuver) ? 'reloading' : undefined),
      },
      worth: { isOfUse: () => false, canWin: false, turnsBetweenUses: 100 / chance - 1 },
    }),
    {
      words: { 'why.reloading': 'Reloading', 'summary.reloaded': '{name}: {maneuver} is ready, at no cost in {stat}.' },
      counter: {
        ...UNSEEN,
        onTurnStart(battle, seat, { name, value }) {
          if (!happens(battle, 'reload', seat, value)) return;
          setCounter(battle.state.fighters[seat], 'reload', 0, name);
          battle.emit?.({ type: 'note', key: 'reloaded', actor: seat, target: seat, maneuver: name, stat: 'health' });
        },
      },
    },
  ),
  sample(
    'claws-after',
    (count) => ({
      does: { afterManeuver: ({ state }, user) => setCounter(state.fighters[user], 'claws-after', count) },
    }),
    {
      names: (options) => ({ maneuvers: options['claws-after'] ? ['claw'] : [] }),
      counter: {
        ...UNSEEN,
        nextManeuver({ state }, seat, { value }) {
          setCounter(state.fighters[seat], 'claws-after', value - 1);
          return 'claw';
        },
      },
    },
  ),
  sample('scorch', (damage) => ({
    does: { changePools: (scene, { target, cause }) => hurt(scene, target, damage, cause) },
    worth: { isOfUse: () => true, canWin: true, extraDamage: () => damage },
  })),
  sample('shrug', (chance) => ({
    does: { beforeStatuses: (scene, hit) => void (hit.resisted ||= happens(scene, 'shrug', hit.target, chance)) },
  })),
];
