import { loadPack } from '../load-pack';
import { bootStory, type BootedStory, type BootOptions } from './boot-story';
import { compileStory } from './compile-story';
import { findDuplicates } from './find-duplicates';
import { withoutPack } from './pack-markers';
import { readStory } from './read-story';
import type { Passage, Problem } from './story';

export interface OpenOptions extends BootOptions {
  /** SugarCube's test mode, for a story read from Twee. */
  test?: boolean;
}

export interface OpenedStory extends BootedStory {
  /** All of them, duplicates included. */
  passages: Passage[];
  /** Names used twice. They stop a build; here the story runs with the first of each. */
  duplicates: Problem[];
  /** What reading the files turned up, such as a doubtful encoding. */
  fileWarnings: Problem[];
}

/** A published story keeps its own SugarCube, but runs this version of the pack. */
function withPack(html: string, pack: string): string {
  const script = `<script type="text/twine-javascript">${pack}</script>`;
  return withoutPack(html).replace(/<tw-storydata\s(?:"[^"]*"|[^">])*>/, (tag) => tag + script);
}

/** Reads a story, builds it in memory with the pack, and runs it. Call `close` when done. */
export async function openStory(path: string, options: OpenOptions = {}): Promise<OpenedStory> {
  const [story, pack] = await Promise.all([readStory(path), loadPack()]);
  const duplicates = findDuplicates(story.passages);
  const repeated = new Set(duplicates.map(({ file, line }) => `${file}:${line}`));
  const passages = story.passages.filter(({ file, line }) => !repeated.has(`${file}:${line}`));
  const html = story.html ? withPack(story.html, pack) : compileStory({ ...story, passages }, { pack, ...options });
  return { ...(await bootStory(html, options)), passages: story.passages, duplicates, fileWarnings: story.warnings };
}
