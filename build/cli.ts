import { build } from 'esbuild';
import { inRoot } from './paths';

/** The text of `dist/cli.js`, or with a folder that of its thread. Its dependencies are installed beside it, and are not bundled. */
export async function bundleCli(...folder: string[]): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: inRoot(),
    entryPoints: [inRoot('src', 'cli', ...folder, 'main.ts')],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    packages: 'external',
    // Imported only when the command runs from source: see load-pack.ts.
    external: ['../../build/pack'],
    banner: { js: '#!/usr/bin/env node' },
    logLevel: 'silent',
  });
  return outputFiles[0].text;
}
