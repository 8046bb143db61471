import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { tweeConfig } from '../../build/twee-config';
import { macroTables } from '../../src/play/tables';
import { builtInCatalog } from '../../src/catalog';
import { play } from '../support/story';

const { macros } = parse(tweeConfig())['sugarcube-2'];

it('each macro in the editor definitions is one that the pack adds', async () => {
  const page = await play(':: Start');
  expect(Object.keys(macros).filter((name) => !page.sugarcube.Macro.get(name))).toEqual([]);
  expect(Object.keys(macros)).toEqual(expect.arrayContaining(['fight', 'haymaker-fight', 'agree', 'haymaker-agree']));
});

it.for(Object.entries(macroTables(builtInCatalog())))('<<%s>> is defined with every option', ([name, { options }]) => {
  const [pattern] = macros[name].parameters;
  const words = [...Object.keys(options), ...(name === 'fight' ? ['vs'] : [])];
  expect(pattern.match(/(?<=')[\w-]+(?=')/g).sort()).toEqual(words.sort());
  for (const keyword of Object.keys(options)) expect(macros[name].description).toContain(`- \`${keyword}\`: `);
  // The extension refuses to read a pattern in more than 1,000 steps, about one for each character.
  expect(pattern.length).toBeLessThan(900);
});

it('an option is described with its range and default', () => {
  expect(macros.fighter.description).toMatch(/`health`: a whole number from 1 to \d+; by default 40/);
  expect(macros.fight.description).toMatch(
    /`rules`: one of "brawl", "stances", "closed-fists"[^;]*; by default "brawl"/,
  );
});
