import { stringify } from 'yaml';
import { builtInRegistry } from '../src/built-in';
import type { MacroTable } from '../src/play/call';
import { macroTables } from '../src/play/tables';
import { describeOption } from '../src/tools/format';

const HEADING = '# Haymaker macros, for the Twee 3 Language Tools editor extension. Keep this file in your project.\n';

const SUMMARIES: Record<string, string> = {
  fighter: 'Defines a fighter in StoryInit. In any other passage, changes the options given.',
  maneuver: 'Defines what a fighter can do: an attack, a spell, an item, a defense or a reaction.',
  stat: 'Adds a stat to battles: an option of <<fighter>>, and a name in formulas.',
  status: 'Defines a status, such as a poison, a blessing or a phase.',
  gear: 'Defines a piece of gear. It takes the options of a status.',
  item: 'Defines something that the bag can hold. It takes the options of a maneuver.',
  class: 'Defines what some fighters start with, and how they grow.',
  encounter: 'Defines foes that a fight may meet in a place.',
  party: "Names the reader's side, its bag, its money and its levels.",
  loot: 'Gives items, gear, money or experience, and says what was found.',
  shop: 'Shows wares to buy, and buys what the bag holds.',
  rest: 'Shows a button that restores the party.',
  partysheet: 'Shows the members and the bag, to wear gear, use items and spend points.',
  bestiary: 'Shows the foes met so far, and the weaknesses found.',
  ruleset: 'Makes house rules for battles.',
  interrupt: 'Defines a point at which a fight waits, and leads to a passage.',
  affect: 'Hurts, heals or changes a fighter, in the running fight or between fights.',
  endfight: 'Ends the running fight as "win", "lose" or "draw". With no result, drops it.',
  skillcheck: 'Shows a roll outside a fight, with its chance.',
  fightercard: "Shows a fighter's meters, statuses and gear, and keeps them up to date.",
  fightpart: 'Places a part of a fight in a layout of your own.',
  fight: 'Shows a fight, or resumes it.',
  tournament: 'Runs a bracket of fights.',
  createfighter: 'Lets the reader make a fighter.',
  prematch: 'Asks the questions that come before a match.',
  settingvote: 'Holds the vote on the setting.',
};

/** It takes no options, so it has no table. */
const AGREE = 'In a flavor passage, makes a verb agree with the actor, or with the subject named after it.';

function describe(name: string, table: MacroTable): string {
  if (!SUMMARIES[name]) throw new Error(`<<${name}>> needs a summary in build/twee-config.ts.`);
  const options = Object.entries(table.options).map(([keyword, spec]) => `- \`${keyword}\`: ${describeOption(spec)}`);
  return [SUMMARIES[name], '', ...options].join('\n');
}

/** The text of `dist/haymaker.twee-config.yaml`, from the tables that check the macros. */
export function tweeConfig(): string {
  const descriptions = Object.entries(macroTables(builtInRegistry())).map(
    ([name, table]) => [name, describe(name, table)] as const,
  );
  // The extension would check arguments by SugarCube's parser and a fixed list of keywords. That refuses an author's
  // own stats, commas and a string over two lines, so `skipArgs` leaves the checking to `haymaker check`.
  const macros = [...descriptions, ['agree', AGREE] as const].flatMap(([short, description]) =>
    [short, `haymaker-${short}`].map((name) => [name, { name, description, skipArgs: true }]),
  );
  const config = { 'sugarcube-2': { macros: Object.fromEntries(macros) } };
  return HEADING + stringify(config, { lineWidth: 0, aliasDuplicateObjects: false });
}
