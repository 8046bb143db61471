import { rmSync } from 'node:fs';
import { THREAD_FILES } from '../src/cli/threads/start-thread';
import { writeAtomically } from '../src/cli/write-atomically';
import { linkPack, type Kit } from '../src/packing/link';
import { bundleCli } from './cli';
import { emitDeclarations } from './declarations';
import { buildKit } from './pack';
import { inRoot } from './paths';
import { tweeConfig } from './twee-config';
import { workshopPage } from './workshop';

const EXECUTABLE = 0o755;

/** Writes what an installed package needs, which is all of `dist/` but the story. Gives the kit. */
export async function writePackage(): Promise<Kit> {
  const [kit, cli] = await Promise.all([buildKit(), bundleCli()]);
  const declarations = emitDeclarations();
  writeAtomically(inRoot('dist', 'haymaker.js'), linkPack(kit));
  for (const name of ['battles', 'duels'] as const)
    writeAtomically(
      inRoot('dist', `haymaker-${name}.js`),
      linkPack(kit, ({ pastedIn }) => pastedIn.includes(name)),
    );
  writeAtomically(inRoot('dist', 'kit.json'), JSON.stringify(kit));
  writeAtomically(inRoot('dist', 'cli.js'), cli, EXECUTABLE);
  for (const [folder, file] of Object.entries(THREAD_FILES))
    writeAtomically(inRoot('dist', file), await bundleCli(folder));
  writeAtomically(inRoot('dist', 'haymaker.twee-config.yaml'), tweeConfig());
  writeAtomically(inRoot('dist', 'workshop.html'), await workshopPage(kit));
  rmSync(inRoot('dist', 'types'), { recursive: true, force: true });
  for (const [file, text] of declarations) writeAtomically(inRoot('dist', 'types', file), text);
  return kit;
}
