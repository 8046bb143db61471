import { rmSync } from 'node:fs';
import { writeAtomically } from '../src/cli/write-atomically';
import { bundleCli } from './cli';
import { emitDeclarations } from './declarations';
import { bundlePack } from './pack';
import { inRoot } from './paths';
import { tweeConfig } from './twee-config';
import { workshopPage } from './workshop';

const EXECUTABLE = 0o755;

/** Writes what an installed package needs, which is all of `dist/` but the story. Gives the pack's text. */
export async function writePackage(): Promise<string> {
  const [pack, cli] = await Promise.all([bundlePack(), bundleCli()]);
  const declarations = emitDeclarations();
  writeAtomically(inRoot('dist', 'haymaker.js'), pack);
  writeAtomically(inRoot('dist', 'cli.js'), cli, EXECUTABLE);
  writeAtomically(inRoot('dist', 'haymaker.twee-config.yaml'), tweeConfig());
  writeAtomically(inRoot('dist', 'workshop.html'), await workshopPage(pack));
  rmSync(inRoot('dist', 'types'), { recursive: true, force: true });
  for (const [file, text] of declarations) writeAtomically(inRoot('dist', 'types', file), text);
  return pack;
}
