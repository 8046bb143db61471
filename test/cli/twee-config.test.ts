import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { tweeConfig } from '../../build/twee-config';
import { builtInRegistry } from '../../src/built-in';
import { macroTables } from '../../src/play/tables';
import { play } from '../support/story';

const { macros } = parse(tweeConfig())['sugarcube-2'];

it('each macro in the editor definitions is one that the pack adds', async () => {
  const page = await play(':: Start');
  expect(Object.keys(macros).filter((name) => !page.sugarcube.Macro.get(name))).toEqual([]);
  expect(Object.keys(macros)).toEqual(expect.arrayContaining(['fight', 'haymaker-fight', 'agree', 'haymaker-agree']));
});

it.for(Object.entries(macroTables(builtInRegistry())))('<<%s>> is defined with every option', ([name, { options }]) => {
  for (const keyword of Object.keys(options)) expect(macros[name].description).toContain(`- \`${keyword}\`: `);
});

it('the editor is told not to check arguments, as the pack reads its own', () => {
  for (const [name, definition] of Object.entries(macros))
    expect(definition).toEqual({ name, description: expect.any(String), skipArgs: true });
});

it('an option is described with its range and default', () => {
  expect(macros.fighter.description).toMatch(/`health`: a whole number from 1 to \d+; by default 40/);
  expect(macros.fight.description).toMatch(
    /`rules`: one of "brawl", "stances", "closed-fists"[^;]*; by default "brawl"/,
  );
});
