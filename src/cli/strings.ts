import { existsSync, readFileSync, statSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { localeOf } from '../kernel/language';
import type { Words } from '../kernel/words';
import { thrownMessage } from '../tools/attempt';
import { checkCalls } from '../tools/check/check-calls';
import { startedStory } from '../tools/check/inspect-started';
import { counted } from '../tools/format';
import { storyStrings, tableToTranslate, untranslated } from '../tools/strings/story-strings';
import { decodeText } from '../twee/decode-text';
import { isStringsFile } from '../twee/strings-file';
import { CliError, wrongCall } from './cli-error';
import { unguarded, withLimitFlags, type Guard, type LimitFlags } from './run-limited';
import { openStory } from './story/open-story';
import { withPageFlags, type PageFlags } from './story/page-flags';
import { printData, withProgress } from './terminal';
import { writeAtomically } from './write-atomically';

interface StringsFlags extends PageFlags {
  language?: string;
  output?: string;
  missing?: boolean;
}

function readLanguage(tag: string): string {
  const fault = thrownMessage(() => localeOf(tag));
  if (fault) throw new InvalidArgumentError(fault);
  if (Intl.PluralRules.supportedLocalesOf(tag).length) return tag;
  throw new InvalidArgumentError(`No plural forms are known for "${tag}". Check the tag: Czech is "cs".`);
}

/** The table to translate, and how much of it is still to do. */
export async function stringsOf(paths: string[], flags: StringsFlags): Promise<{ table: Words; lacking: Words }> {
  const opened = await openStory(paths, flags);
  try {
    const story = startedStory(opened.window, opened);
    // Its translation may not have been given, and would then be lost.
    const [fault] = opened.errors.filter((error) => error.includes('tw-user-script'));
    if (fault) throw new CliError(`A script of the story failed, so its strings are not known. ${fault}`);
    const strings = storyStrings(withProgress()('Reading the story', checkCalls(story)), opened.unusedStrings);
    const language = flags.language ?? (strings.language || 'en');
    const [had, wanted] = [strings.language || 'en', language].map((tag) => tag.split('-')[0].toLowerCase());
    if (had !== 'en' && had !== wanted && Object.keys(strings.given).length) {
      throw wrongCall(`--language ${language}: the story's strings are in "${had}". Leave that translation out.`);
    }
    return { table: tableToTranslate(strings, language), lacking: untranslated(strings, language) };
  } finally {
    opened.close();
  }
}

async function printStrings(paths: string[], flags: StringsFlags): Promise<void> {
  const { output } = flags;
  if (output !== undefined && !isStringsFile(output))
    throw wrongCall(`-o ${output}: the name must end in .strings.json, as in story/pl.strings.json.`);
  // What the file holds is kept, wherever it lies.
  const isBegun = output !== undefined && existsSync(output) && statSync(output).isFile();
  const isPage = paths.length === 1 && /\.html?$/i.test(paths[0]);
  if (isBegun && isPage && decodeText(readFileSync(output), output).trim())
    throw wrongCall(`-o ${output}: this file is no part of the page, so its work would be lost. Name another.`);
  const { table, lacking } = await stringsOf(isBegun && !isPage ? [...paths, output] : paths, flags);
  if (output === undefined) return printData(flags.missing ? lacking : table);
  writeAtomically(output, `${JSON.stringify(table, null, 2)}\n`);
  console.log(`Wrote ${output}, with ${counted(Object.keys(lacking).length, 'string')} still in English.`);
}

export function register(program: Command, guard: Guard = unguarded): void {
  withLimitFlags(withPageFlags(program.command('strings')))
    .description('print the strings that a story uses, as JSON to translate')
    .argument('[story...]', 'folders or files of Twee, or a published HTML file', ['story'])
    .option('--language <tag>', "the language to translate into, such as pl; by default the story's", readLanguage)
    .option('-o, --output <file>', 'write or update a file whose name ends in .strings.json')
    .addOption(new Option('--missing', 'print only those still to translate').conflicts('output'))
    .action((paths: string[], flags: StringsFlags & LimitFlags) => guard(flags, () => printStrings(paths, flags)));
}
