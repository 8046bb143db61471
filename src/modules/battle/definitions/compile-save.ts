import { within, type DefinitionCompiler } from '../../../character/compiler';
import { parsePairs } from '../../../character/lists';
import type { Reach } from '../../../character/names';
import { Mistake } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import type { SavingThrow } from '../rulebook';

/** The saving throw that an option asks for, as in "dex 13". */
export function compileSave(
  compiler: DefinitionCompiler,
  options: Options,
  keyword: string,
  reach: Reach = 'aimed',
): SavingThrow | undefined {
  const [pair, ...more] = within(keyword, () => parsePairs(options[keyword], 'dex 13'));
  if (!pair) return undefined;
  if (more.length) throw new Mistake(`${keyword} takes one stat and its difficulty, as in "dex 13".`);
  const row = compiler.config.rules?.save;
  if (row === undefined)
    throw new Mistake(
      `${keyword}: These rules have no saving throws. Use rules "d20", or give your <<ruleset>> a save.`,
    );
  return {
    stat: compiler.stat(keyword, pair[0], false),
    amount: compiler.formula(keyword, pair[1], reach),
    test: compiler.formula('save', row, 'save', 'test'),
  };
}
