import { existsSync, readFileSync, statSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import type { OddsQuestion } from '../../tools/odds/assumptions';
import type { NamedChange } from '../../tools/odds/change-targets';
import type { TuningOptions } from '../../tools/odds/tune';
import { wrongCall } from '../cli-error';
import { between, withLimitFlags, type LimitFlags } from '../run-limited';
import { repeated, withPageFlags, type PageFlags } from '../story/page-flags';

const MOST_FIGHTS = 100_000_000;
const MOST_RUNS = 2000;

const INHERITED = /(^|[.$])(__proto__|constructor|prototype)\b/;

export interface OddsFlags extends PageFlags, LimitFlags, OddsQuestion {
  story?: string[];
  all?: boolean;
  thorough?: boolean;
  min?: number;
  max?: number;
  rules?: string;
  toHit?: string;

  option?: [name: string, value: string][];
  variable?: [name: string, value: string][];
  fights?: number;
  seed?: string;
  runs?: number;
  from?: string;
  cores?: number;
  report?: string;
  json?: boolean;
}

export type TuneFlags = OddsFlags & TuningOptions;

function refuse(fix: string): never {
  throw new InvalidArgumentError(fix);
}

/** Windows' command prompt hands single quotes on to the program. */
const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/s, '$2');

function pair(text: string, example: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(unquoted(text)) ?? refuse(`Write it like ${example}.`);
  return [name.trim(), unquoted(value)];
}

/** `rat.health`, `status.poison.turns`, `$level`. */
export function readName(text: string, example: string): string {
  const name = unquoted(text).replace(/\s*\.\s*/g, '.');
  return /^[^.=]+(\.[^.=]+)*$/.test(name) && !(name.startsWith('$') && INHERITED.test(name))
    ? name
    : refuse(`Write it like ${example}.`);
}

function readSet(text: string): NamedChange {
  const example = 'dinah.health=60';
  const [name, value] = pair(text, example);
  return { name: readName(name, example), value };
}

function readVariable(text: string): [string, string] {
  const [name, value] = pair(text, 'potions=2, without the $');
  if (!/^\$?[A-Za-z_][\w$]*(\.[\w$]+)*$/.test(name) || INHERITED.test(name)) {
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

/** Refuses flags that make no sense together. */
export function checkFlags(ids: string[], flags: OddsFlags): void {
  const { all, passage = [], best, rules, toHit, option, thorough, min = 0, max = 1 } = flags;
  const ofOneFight = ids.length > 0 || passage.length > 0 || Boolean(best ?? rules ?? toHit ?? option);
  const faults: [boolean | undefined, string][] = [
    [
      all && ofOneFight,
      '--all gives every fight as it is written, careless and best. Leave out the ids, --passage, --best, --rules, --to-hit and --option.',
    ],
    [
      !all && !ids.length && !passage.length,
      'Say which fight: by ids, as in "you dinah" or "you vs 3 rat", or with --passage NAME.',
    ],
    [
      ids.length === 1 && existsSync(ids[0]) && /[./\\]|^story$/.test(ids[0]),
      `"${ids[0]}" is read as a fighter's id. To name the story, write --story ${ids[0]}.`,
    ],
    [ids.length === 1, `Give an opponent for "${ids[0]}" as well, as in "you dinah" or "you vs 3 rat".`],
    [
      ids.length > 0 && passage.length > 1,
      'Fights in a row take their fighters from their passages. Leave out the ids.',
    ],
    [
      thorough && !all && !('vary' in flags),
      'One fight is always worked out thoroughly. Leave out --thorough, or add --all.',
    ],
    [
      !all && !passage.length && (flags.runs ?? flags.from) !== undefined,
      '--runs and --from find how readers come to a passage. Add --passage NAME, or leave them out.',
    ],
    [flags.runs === 0 && flags.from !== undefined, '--runs 0 plays no run to start anywhere. Leave out --from.'],
    [!all && min > max, '--min is above --max, so nothing could pass. Swap them.'],
  ];
  const [, fault] = faults.find(([holds]) => holds) ?? [];
  if (fault) throw wrongCall(fault);
  if (flags.report !== undefined) checkReportPath(flags.report);
}

/** What `odds` and `tune` both take. */
export const withOddsFlags = (command: Command): Command =>
  withLimitFlags(withPageFlags(command))
    .argument('[ids...]', 'the fighters, yours first: "you dinah", or for a battle "you mira vs 3 rat"')
    .option(
      '--story <story>',
      'a folder of Twee, a .twee file or a published HTML file; may be repeated (default: story)',
      repeated(String),
    )
    .option(
      '--passage <name>',
      'run this passage first, and use its <<fight>>; several are fought in a row',
      repeated(String),
    )
    .option('--best', "play the reader's side as well as it can be played")
    .option(
      '--rules <rules>',
      'brawl (the default), battle (the default with vs), d20, gamebook, stances, closed-fists, or your own',
    )
    .option('--to-hit <reading>', 'opposed (the default), single-roll, margin or literal')
    .option(
      '--set <name=value>',
      'change a fighter, maneuver or status (rat.health=8), a number of foes (rat.count=4) or a story variable; may be repeated',
      repeated(readSet),
    )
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
    .option(
      '--runs <n>',
      'play this many runs of the story, to find how readers arrive; 0 plays none',
      between(0, MOST_RUNS),
    )
    .option('--from <passage>', 'start those runs there')
    .option('--thorough', 'with --all or tune, spend as long on each battle as odds does on one')
    .option('--seed <seed>', 'the same seed gives the same simulation')
    .option('--cores <n>', 'use at most this many cores (default: all); the figures are the same', between(1, 1024))
    .option('--report <file>', 'also write an HTML page of charts')
    .option('--json', 'print JSON instead of a table');

/** Refuses, before any long work, a path where the report would take the place of a story or a folder. */
function checkReportPath(report: string): void {
  const refuse = (cause: string): never => {
    throw wrongCall(`--report ${report}: ${cause}. Use a name such as odds.html.`);
  };
  if (!/\.html?$/i.test(report)) refuse('the report is an HTML file');
  if (!existsSync(report)) return;
  if (!statSync(report).isFile()) refuse('this is a folder');
  if (readFileSync(report, 'utf8').includes('<tw-storydata')) refuse('this file is a story, which would be lost');
}
