import { stringify } from 'yaml';
import { macroTables, type MacroTable } from '../macros/tables';
import { builtInCatalog } from '../src/catalog';
import type { OptionSpec } from '../src/core/options';

interface Definition {
  description: string;
  parameters: string[];
}

const HEADING = '# Haymaker macros, for the Twee 3 Language Tools editor extension. Keep this file in your project.\n';

const SUMMARIES: Record<string, string> = {
  fighter: 'Defines a fighter in StoryInit. In any other passage, changes the options given.',
  maneuver: 'Defines an attack, a defense or an item, or changes a stock one.',
  fight: 'Shows a fight, or resumes it.',
  tournament: 'Runs a bracket of fights.',
  createfighter: 'Lets the reader make a fighter.',
  prematch: 'Asks the questions that come before a match.',
  settingvote: 'Holds the vote on the setting.',
};

/** It takes no options, so it has no table. */
const AGREE: Definition = {
  description: 'In a flavor passage, makes a verb agree with the actor, or with the subject named after it.',
  parameters: ['text |+ text'],
};

/** For each type of option: the extension's types for its value, and what to tell the author. */
const TYPES: Record<OptionSpec['type'], [editor: string, words: string]> = {
  integer: ['number|string', 'a whole number'],
  boolean: ['bool|string', 'true or false'],
  text: ['text', 'text'],
  choice: ['text', 'one'],
  id: ['text', 'an id'],
  ids: ['text', 'a list of ids'],
  dice: ['text', 'dice, such as "2d6+1"'],
  pronouns: ['text', '"you", "she", "he", "they", "it", or five forms'],
  passage: ['link|passage', 'a passage'],
  image: ['text|link|image', 'an image passage, path or URL'],
  variable: ['receiver', 'a story variable, in quotes'],
  condition: ['text', 'a condition, in quotes'],
};

function describeOption([keyword, spec]: [string, OptionSpec]): string {
  const range = spec.type === 'integer' ? ` from ${spec.min} to ${spec.max}` : '';
  const values = spec.values ? ` of ${spec.values.map((value) => `"${value}"`).join(', ')}` : '';
  const usual = Array.isArray(spec.default) ? spec.default.join(' ') : spec.default;
  const fallback = usual === undefined ? '' : `; by default ${JSON.stringify(usual)}`;
  return `- \`${keyword}\`: ${TYPES[spec.type][1]}${range}${values}${fallback}`;
}

/** Keywords are grouped by the type of their value, since the extension gives up on a long pattern. */
function parametersOf({ ids: [least, most], options }: MacroTable): string {
  const keywordsByType = new Map<string, string[]>();
  for (const [keyword, { type }] of Object.entries(options)) {
    const [editor] = TYPES[type];
    keywordsByType.set(editor, [...(keywordsByType.get(editor) ?? []), `'${keyword}'`]);
  }
  const pairs = [...keywordsByType].map(([editor, keywords]) => `(${keywords.join('|')} &+ ${editor})`);
  // One variable may hold a whole list of ids.
  const ids = [...(least > 0 ? ['string'] : []), ...(most > Math.min(least, 1) ? ['(...string)'] : [])];
  return [...ids, `(...(${pairs.join(' | ')}))`].join(' &+ ');
}

function define(name: string, table: MacroTable): Definition {
  if (!SUMMARIES[name]) throw new Error(`<<${name}>> needs a summary in build/twee-config.ts.`);
  const options = Object.entries(table.options).map(describeOption);
  return { description: [SUMMARIES[name], '', ...options].join('\n'), parameters: [parametersOf(table)] };
}

/** The text of `dist/haymaker.twee-config.yaml`, from the tables that check the macros. */
export function tweeConfig(): string {
  const definitions = Object.entries(macroTables(builtInCatalog())).map(
    ([name, table]) => [name, define(name, table)] as const,
  );
  const macros = [...definitions, ['agree', AGREE] as const].flatMap(([short, definition]) =>
    [short, `haymaker-${short}`].map((name) => [name, { name, ...definition }]),
  );
  const config = { 'sugarcube-2': { macros: Object.fromEntries(macros) } };
  return HEADING + stringify(config, { lineWidth: 0, aliasDuplicateObjects: false });
}
