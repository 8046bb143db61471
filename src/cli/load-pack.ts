import { readFile } from 'node:fs/promises';

/** Run from source, the command makes what it needs. Bundled as `dist/cli.js`, it finds the files beside itself. */
const fromSource = import.meta.url.endsWith('.ts');
const readBeside = (name: string): Promise<string> => readFile(new URL(name, import.meta.url), 'utf8');

/** The pack's text. HAYMAKER_PACK names a file to use instead. */
export async function loadPack(): Promise<string> {
  if (process.env.HAYMAKER_PACK) return readFile(process.env.HAYMAKER_PACK, 'utf8');
  return fromSource ? (await import('../../build/pack')).bundlePack() : readBeside('haymaker.js');
}
