import { readFile } from 'node:fs/promises';
import type { Kit } from '../packing/link';

/** Run from source, the command makes what it needs. Bundled as `dist/cli.js`, it finds the files beside itself. */
export const fromSource = import.meta.url.endsWith('.ts');

/** HAYMAKER_PACK names a file to use instead: another kit, or a finished pack, which is then used as it is. */
export async function loadKit(): Promise<Kit | string> {
  const named = process.env.HAYMAKER_PACK;
  if (!named && fromSource) return (await import('../../build/pack')).buildKit();
  const text = await readFile(named || new URL('kit.json', import.meta.url), 'utf8');
  return named && !named.endsWith('.json') ? text : JSON.parse(text);
}
