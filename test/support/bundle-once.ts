import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildKit } from '../../build/pack';

/** Bundles the pack once for a whole run, into a folder of its own, since runs may overlap. */
export default async function bundleOnce() {
  if (process.env.HAYMAKER_PACK) return undefined;
  // Where this fails, each test that needs the pack bundles it again and shows the error. The rest still run.
  const kit = await buildKit().catch(() => undefined);
  if (!kit) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'haymaker-pack-'));
  process.env.HAYMAKER_PACK = join(folder, 'kit.json');
  writeFileSync(process.env.HAYMAKER_PACK, JSON.stringify(kit));
  return () => rmSync(folder, { recursive: true, force: true });
}
