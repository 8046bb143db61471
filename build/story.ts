import { relative } from 'node:path';
import { buildStory, printBuilt } from '../src/cli/build';
import type { Kit } from '../src/packing/link';
import { inRoot } from './paths';

/** Builds our own story, as `haymaker build` would, and gives the path of the page. */
export async function writeStory(kit: Kit): Promise<string> {
  const output = inRoot('dist', 'index.html');
  printBuilt(await buildStory(relative('.', inRoot('story')) || '.', kit, { output }));
  return output;
}
