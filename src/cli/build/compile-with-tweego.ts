import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../../core/mistake';
import { CliError } from '../cli-error';
import type { Assembly } from '../../twee/assemble';
import { escapeHtml } from '../../twee/escape';
import type { Passage } from '../../twee/story';
import type { StoryFormat } from '../../twee/sugarcube-format';
import { inTemporaryFolder } from './in-temporary-folder';

const FORMAT_ID = 'haymaker-sugarcube';
const TIMEOUT_MS = 120_000;

/** Stands for `::` at the start of a line of text, for which Tweego has no escape. */
const COLONS = randomUUID();

const escapeHeader = (text: string): string => text.replace(/[\\[\]{}]/g, '\\$&');

function toTwee({ name, tags, text, layout }: Pick<Passage, 'name' | 'tags' | 'text' | 'layout'>): string {
  const header = `:: ${escapeHeader(name)} [${escapeHeader(tags.join(' '))}] ${JSON.stringify(layout ?? {})}`;
  return `${header}\n${text.replace(/^::/gm, COLONS)}\n`;
}

/** Tweego gets a clean copy: it misreads UTF-16, and lets a duplicate passage replace the first. */
function filesFor(assembly: Assembly, format: StoryFormat): [string, string][] {
  const { title, ifid, start, script, style, passages, tagColors, zoom } = assembly;
  const special = [
    { name: 'StoryTitle', tags: [], text: title },
    { name: 'StoryData', tags: [], text: JSON.stringify({ ifid, start, 'tag-colors': tagColors, zoom }) },
  ];
  const { version, source } = format;
  return [
    ['story/story.twee', [...special, ...passages].map(toTwee).join('\n')],
    // Tweego names these passages after their files, so the names must be none of the story's.
    [`story/${ifid}.js`, script],
    [`story/${ifid}.css`, style],
    [
      `storyformats/${FORMAT_ID}/format.js`,
      `window.storyFormat(${JSON.stringify({ name: 'SugarCube', version, source })});`,
    ],
  ];
}

/** Tweego writes names as Go strings, so a no-break space comes out as `\u00a0` and links to it fail. */
function restoreNames(html: string, passages: Passage[]): string {
  return html.replace(/<tw-passagedata pid="(\d+)" name="[^"]*" tags="[^"]*"/g, (tag, pid: string) => {
    const passage = passages[Number(pid) - 1];
    if (!passage || !tag.includes('\\')) return tag;
    return `<tw-passagedata pid="${pid}" name="${escapeHtml(passage.name)}" tags="${escapeHtml(passage.tags.join(' '))}"`;
  });
}

export function compileWithTweego(assembly: Assembly, format: StoryFormat, tweego: string): Promise<string> {
  return inTemporaryFolder(async (folder, signal) => {
    for (const [name, text] of filesFor(assembly, format)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const args = ['-f', FORMAT_ID, '-o', 'index.html', ...(assembly.test ? ['-t'] : []), 'story'];
    try {
      await promisify(execFile)(tweego, args, { cwd: folder, timeout: TIMEOUT_MS, signal });
      return restoreNames(readFileSync(join(folder, 'index.html'), 'utf8').replaceAll(COLONS, '::'), assembly.passages);
    } catch (error) {
      const cause = (error as { stderr?: string }).stderr?.trim() || messageOf(error).trim();
      throw new CliError(`${tweego} failed: ${cause}\nTo build without Tweego, add --compiler extwee.`);
    }
  });
}
