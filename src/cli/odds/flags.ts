import { InvalidArgumentError, type Command } from 'commander';

export const MOST_FIGHTS = 100_000_000;

/** One `--set` or `--vary`. */
export interface FighterOption {
  id: string;
  option: string;
}

export interface OddsFlags {
  story: string;
  passage?: string;
  rules?: string;
  toHit?: string;
  set?: (FighterOption & { value: string })[];
  option?: [name: string, value: string][];
  variable?: [name: string, value: string][];
  fights?: number;
  seed?: string;
  report?: string;
  json?: boolean;
}

export interface TuneFlags extends OddsFlags {
  vary: FighterOption;
  target: number;
  tolerance: number;
}

function refuse(fix: string): never {
  throw new InvalidArgumentError(fix);
}

/** Windows' command prompt hands single quotes on to the program. */
const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/s, '$2');

function pair(text: string, example: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(unquoted(text)) ?? refuse(`Write it like ${example}.`);
  return [name.trim(), unquoted(value)];
}

export function readFighterOption(text: string, example: string): FighterOption {
  const [, id, option] = /^([^.=]+)\.([^.=]+)$/.exec(unquoted(text)) ?? refuse(`Write it like ${example}.`);
  return { id: id.trim().toLowerCase(), option: option.trim().toLowerCase() };
}

function readSet(text: string): FighterOption & { value: string } {
  const example = 'dinah.health=60';
  const [name, value] = pair(text, example);
  return { ...readFighterOption(name, example), value };
}

function readVariable(text: string): [string, string] {
  const [name, value] = pair(text, 'potions=2, without the $');
  if (!/^\$?[A-Za-z_][\w$]*(\.[\w$]+)*$/.test(name) || /(^|[.$])(__proto__|constructor|prototype)\b/.test(name)) {
    refuse('Name a story variable, as in potions=2 or pack.potions=2.');
  }
  return [name.replace(/^\$/, ''), value];
}

function readFights(text: string): number {
  const fights = Number(text.replace(/[,_](?=\d{3}(\D|$))/g, ''));
  if (Number.isInteger(fights) && fights >= 1 && fights <= MOST_FIGHTS) return fights;
  return refuse(`Give a whole number from 1 to ${MOST_FIGHTS.toLocaleString('en')}.`);
}

/** `0.7`, `0,7` and `70%`. */
export function readChance(text: string): number {
  const [, digits, percent] = /^(\d+(?:[.,]\d*)?|[.,]\d+) ?(%?)$/.exec(text.trim()) ?? [];
  const chance = Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
  return chance <= 1 ? chance : refuse('Give a fraction from 0 to 1, such as 0.7, or a percentage, such as 70%.');
}

const repeated =
  <T>(read: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, read(text)];

/** What `odds` and `tune` both take. */
export const withOddsFlags = (command: Command): Command =>
  command
    .argument('<a>', 'the id of the fighter whose chances are wanted')
    .argument('<b...>', 'the id of the opponent, or of several in a stance duel')
    .option('--story <story>', 'a folder of Twee, a .twee file or a published HTML file', 'story')
    .option('--passage <name>', "run this passage first, and use its <<fight>>'s options")
    .option('--rules <rules>', 'brawl (the default), stances, closed-fists, or rules of your own')
    .option('--to-hit <reading>', 'opposed (the default), single-roll, margin or literal')
    .option('--set <id.option=value>', 'change an option of <<fighter>>; may be repeated', repeated(readSet))
    .option(
      '--option <option=value>',
      'give an option of <<fight>>, such as room=5; may be repeated',
      repeated((text) => pair(text, 'room=5')),
    )
    .option(
      '--variable <name=value>',
      'set a story variable, such as potions=2; may be repeated',
      repeated(readVariable),
    )
    .option('--fights <n>', 'simulate this many fights, even where the odds could be exact', readFights)
    .option('--seed <seed>', 'the same seed gives the same simulation')
    .option('--report <file>', 'also write an HTML page of charts')
    .option('--json', 'print JSON instead of a table');
