import { readFile } from 'node:fs/promises';

/** The pack's text: the file named in HAYMAKER_PACK, else the one beside `dist/cli.js`, else bundled from source. */
export async function loadPack(): Promise<string> {
  if (process.env.HAYMAKER_PACK) return readFile(process.env.HAYMAKER_PACK, 'utf8');
  if (!import.meta.url.endsWith('.ts')) return readFile(new URL('haymaker.js', import.meta.url), 'utf8');
  const { bundlePack } = await import('../../build/pack');
  return bundlePack();
}
