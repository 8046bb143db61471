import { stringify } from 'yaml';
import { macroTables, type MacroTable } from '../src/play/tables';
import { builtInCatalog } from '../src/catalog';
import { describeOption } from '../src/core/describe-option';
import type { OptionSpec } from '../src/core/options';

interface Definition {
  description: string;
  parameters: string[];
}

const HEADING = '# Haymaker macros, for the Twee 3 Language Tools editor extension. Keep this file in your project.\n';

const SUMMARIES: Record<string, string> = {
  fighter: 'Defines a fighter in StoryInit. In any other passage, changes the options given.',
  maneuver: 'Defines what a fighter can do: an attack, a spell, an item, a defense or a reaction.',
  stat: 'Adds a stat to battles: an option of <<fighter>>, and a name in formulas.',
  status: 'Defines a status, such as a poison, a blessing or a phase.',
  gear: 'Defines a piece of gear. It takes the options of a status.',
  ruleset: 'Makes house rules for battles.',
  interrupt: 'Defines a point at which a fight waits, and leads to a passage.',
  affect: 'Hurts, heals or changes a fighter, in the running fight or between fights.',
  endfight: 'Ends the running fight as "win", "lose" or "draw". With no result, drops it.',
  skillcheck: 'Shows a roll outside a fight, with its chance.',
  fightercard: "Shows a fighter's meters, statuses and gear, and keeps them up to date.",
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

/** For each type of option, the extension's types for its value. */
const TYPES: Record<OptionSpec['type'], string> = {
  integer: 'number|string',
  boolean: 'bool|string',
  text: 'text',
  choice: 'text',
  id: 'text',
  ids: 'text',
  dice: 'text',
  pronouns: 'text',
  passage: 'link|passage',
  image: 'text|link|image',
  variable: 'receiver',
  formula: 'number|bool|text',
  list: 'text',
  condition: 'text',
};

/** Keywords are grouped by the type of their value, since the extension gives up on a long pattern. */
function parametersOf({ ids: [least, most], options, sided }: MacroTable): string {
  const keywordsByType = new Map<string, string[]>();
  for (const [keyword, { type, or = [] }] of Object.entries(options)) {
    const kinds = [type, ...or.map((other) => other.type)].flatMap((each) => TYPES[each].split('|'));
    const editor = [...new Set(kinds)].join('|');
    keywordsByType.set(editor, [...(keywordsByType.get(editor) ?? []), `'${keyword}'`]);
  }
  const pairs = [...keywordsByType].map(([editor, keywords]) => `(${keywords.join('|')} &+ ${editor})`);
  // One variable may hold a whole list of ids.
  const ids = [
    ...(least > 0 ? ['string'] : []),
    ...(most > Math.min(least, 1) ? [sided ? `(...(string | 'vs'))` : '(...string)'] : []),
  ];
  return [...ids, `(...(${pairs.join(' | ')}))`].join(' &+ ');
}

function define(name: string, table: MacroTable): Definition {
  if (!SUMMARIES[name]) throw new Error(`<<${name}>> needs a summary in build/twee-config.ts.`);
  const options = Object.entries(table.options).map(([keyword, spec]) => `- \`${keyword}\`: ${describeOption(spec)}`);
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
