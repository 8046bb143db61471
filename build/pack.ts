import { deflateRawSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import manifest from '../package.json';
import { escapeScript } from '../src/cli/story/escape';
import { PACK_END, PACK_START } from '../src/cli/story/pack-markers';
import { inRoot } from './paths';

const FFLATE_CREDIT = ' Unpacked by fflate: MIT, Copyright (c) 2026 Arjun Barrett.';

const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        // Nesting and the like are flattened for the browsers that ES2020 reaches.
        target: ['chrome88', 'firefox85', 'safari14.1'],
        loader: { '.svg': 'dataurl' },
        logLevel: 'silent',
      });
      return { contents: outputFiles[0].text.trim(), loader: 'text' };
    });
  },
};

/** Twee reads a line that starts with `::` as a header. One can only occur in a template literal. */
const escapeHeaders = (code: string): string => code.replace(/^::/gm, '\\x3a:');

async function minified(entry: string, globalName?: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    globalName,
    target: 'es2020',
    legalComments: 'none',
    plugins: [cssAsText],
    logLevel: 'silent',
  });
  // esbuild leaves the characters of regular expressions as they are.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return outputFiles[0].text
    .trim()
    .replace(/^"use strict";/, '')
    .replace(/[\u0080-\uffff]/g, escape);
}

/** Strict mode goes inside a function, where it cannot reach the author's code. */
function wrapped(code: string, credit: string): string {
  // One line, so that a `//` comment at the end of the script before it can swallow nothing else.
  const banner = `${PACK_START}${manifest.version}, combat for SugarCube. Licence: ${manifest.license}.${credit} */`;
  return `${banner}\n;(()=>{"use strict";${escapeScript(escapeHeaders(code))}})();\n${PACK_END}\n`;
}

export interface Packs {
  /** `dist/haymaker.js`: the code deflated, behind a few lines that unpack it. Twine's editor has less to hold. */
  packed: string;
  /** `dist/haymaker.unpacked.js`: the same code, only minified. */
  unpacked: string;
}

export async function bundlePacks(entry: string = inRoot('macros', 'index.ts')): Promise<Packs> {
  const [code, unpacker] = await Promise.all([minified(entry), minified(inRoot('build', 'unpack.ts'), 'unpacker')]);
  const base64 = deflateRawSync(code, { level: 9, memLevel: 9 }).toString('base64');
  // A direct `eval`, as SugarCube's own is, so that the code still sees `State`, `Macro` and the rest.
  const loader = `eval((()=>{${unpacker}return unpacker.unpack("${base64}",${code.length})})())`;
  return { packed: wrapped(loader, FFLATE_CREDIT), unpacked: wrapped(code, '') };
}

export const bundlePack = async (): Promise<string> => (await bundlePacks()).packed;
