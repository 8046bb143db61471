import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { onExit } from 'signal-exit';
import { messageOf } from '../kernel/mistake';
import type { Assembly } from '../twee/assemble';
import { withStandIns } from '../twee/stand-ins';
import type { StoryFormat } from '../twee/sugarcube-format';
import { headingPassages, writeTwee } from '../twee/write-twee';
import { CliError, wrongCall } from './cli-error';
import { findProgram } from './find-program';

/** The Tweego named in TWEEGO, or else the one on PATH, if any. */
export function findTweego(): string | undefined {
  const named = process.env.TWEEGO;
  const found = findProgram(named || 'tweego');
  if (named && !found) throw wrongCall(`TWEEGO names ${named}, which is not a program. Correct it or unset it.`);
  return found;
}

const FORMAT_ID = 'haymaker-sugarcube';
const TIMEOUT_MS = 120_000;

function filesFor(assembly: Assembly, format: StoryFormat): [string, string][] {
  const { title, ifid, start, script, style, passages, options, tagColors, zoom } = assembly;
  const headings = headingPassages(title, { ifid, start, options, 'tag-colors': tagColors, zoom });
  const { version, source } = format;
  return [
    ['story/story.twee', writeTwee([...headings, ...passages])],
    // Tweego names these passages after their files, so the names must be none of the story's.
    // It drops one byte-order mark from the start of a file, which must not be the code's own.
    [`story/${ifid}.js`, `\ufeff${script}`],
    [`story/${ifid}.css`, `\ufeff${style}`],
    [
      `storyformats/${FORMAT_ID}/format.js`,
      `window.storyFormat(${JSON.stringify({ name: 'SugarCube', version, source })});`,
    ],
  ];
}

/** Removes the folder afterwards, even on Ctrl+C. `stopped` then ends whatever is writing to it. */
async function inTemporaryFolder(use: (folder: string, stopped: AbortSignal) => Promise<string>): Promise<string> {
  const stopper = new AbortController();
  const cleanUp = (): void => {
    stopper.abort();
    // On Windows a virus scanner may still have a new file open.
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const stopListening = onExit(cleanUp);
  const folder = mkdtempSync(join(tmpdir(), 'haymaker-tweego-'));
  try {
    return await use(folder, stopper.signal);
  } finally {
    stopListening();
    cleanUp();
  }
}

export async function compileWithTweego(assembly: Assembly, format: StoryFormat, tweego: string): Promise<string> {
  const { input, restore } = withStandIns(assembly);
  const page = await inTemporaryFolder(async (folder, signal) => {
    for (const [name, text] of filesFor(input, format)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const args = ['-f', FORMAT_ID, '-o', 'index.html', 'story'];
    try {
      await promisify(execFile)(tweego, args, { cwd: folder, timeout: TIMEOUT_MS, signal });
      return readFileSync(join(folder, 'index.html'), 'utf8');
    } catch (error) {
      const cause = (error as { stderr?: string }).stderr?.trim() || messageOf(error).trim();
      throw new CliError(`${tweego} failed: ${cause}\nTo build without Tweego, add --compiler extwee.`);
    }
  });
  return restore(page);
}
