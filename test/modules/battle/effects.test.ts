/** An effect needs only its own file and a place in the list. This runs the one in docs/architecture.md. */
import { expect, test, vi } from 'vitest';
import { storyActs } from '../../../src/modules/battle/acts';
import { affectOptions, maneuverOptions } from '../../../src/modules/battle/tables';
import { using } from './sure';

vi.mock('../../../src/modules/battle/effects', async (original) => {
  const { transformSync } = await import('esbuild');
  const { inRoot } = await import('../../../build/paths');
  const { blocksIn } = await import('../../docs/pages');
  const effects = await original();
  const { code } = blocksIn('ts').find((block) => block.code.includes('registerEffect('))!;
  const imported: Record<string, unknown> = {};
  for (const [, path] of code.matchAll(/^import \{.*from '(.+)'/gm))
    imported[path] = await import(inRoot('src', 'modules', 'battle', 'effects', path));
  const script = transformSync(code, { loader: 'ts', format: 'cjs' }).code;
  new Function('module', 'require', script)({}, (path: string) => imported[path]);
  return effects;
});

const facingALunge = () =>
  using({ foils: true }, { maneuver: { lunge: { damage: 9, windup: 1 } }, fighter: { rat: { attacks: ['lunge'] } } });

test('it is an option of a maneuver, and of <<affect>> in a fight', () => {
  expect([maneuverOptions.foils.type, affectOptions.foils.type]).toEqual(['boolean', 'boolean']);
  expect(storyActs.needsFight).toContain('foils');
});

test('it is on its button, in Rules and in the log', () => {
  const battle = facingALunge().play('rest').play('lunge');
  expect(battle.screen().choices[0].hint).toBe('foils an announced blow');
  expect(battle.explain().terms).toContainEqual({ term: 'Move', meaning: 'Always hits, foils an announced blow.' });
  expect([battle.play('move').summary().at(-1), battle.health()[0]]).toEqual(["Rat's lunge is foiled.", 20]);
});

test('tactics pass it over until it is of use', () => {
  const battle = facingALunge();
  const weights = () =>
    battle.rules.tactics!.random.weigh(battle.rules.view(battle.config, battle.state, 0), battle.options(), undefined);
  expect(weights()).toEqual([0, 1]);
  battle.play('rest').play('lunge');
  expect(weights()).toEqual([1, 1]);
});
