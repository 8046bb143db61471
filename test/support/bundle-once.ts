import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundlePack } from '../../build/pack';

/** Bundles the pack once for a whole run, into a folder of its own, since runs may overlap. */
export default async function bundleOnce() {
  if (process.env.HAYMAKER_PACK) return undefined;
  // Where this fails, each test that needs the pack bundles it again and shows the error. The rest still run.
  const pack = await bundlePack().catch(() => undefined);
  if (!pack) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'haymaker-pack-'));
  process.env.HAYMAKER_PACK = join(folder, 'haymaker.js');
  writeFileSync(process.env.HAYMAKER_PACK, pack);
  return () => rmSync(folder, { recursive: true, force: true });
}
