import { rmSync } from 'node:fs';
import { writeAtomically } from '../src/cli/build/write-atomically';
import { bundleCli } from './cli';
import { emitDeclarations } from './declarations';
import { bundlePacks } from './pack';
import { inRoot } from './paths';
import { tweeConfig } from './twee-config';

const EXECUTABLE = 0o755;

/** Writes what an installed package needs, which is all of `dist/` but the story. Gives the pack's text. */
export async function writePackage(): Promise<string> {
  const [{ packed, unpacked }, cli] = await Promise.all([bundlePacks(), bundleCli()]);
  const declarations = emitDeclarations();
  writeAtomically(inRoot('dist', 'haymaker.js'), packed);
  writeAtomically(inRoot('dist', 'haymaker.unpacked.js'), unpacked);
  writeAtomically(inRoot('dist', 'cli.js'), cli, EXECUTABLE);
  writeAtomically(inRoot('dist', 'haymaker.twee-config.yaml'), tweeConfig());
  rmSync(inRoot('dist', 'types'), { recursive: true, force: true });
  for (const [file, text] of declarations) writeAtomically(inRoot('dist', 'types', file), text);
  return packed;
}
