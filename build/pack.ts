import { build, type Plugin } from 'esbuild';
import { escapeScript } from '../src/twee/html';
import { PACK_END, PACK_START } from '../src/twee/pack-markers';
import { inRoot } from './paths';
import manifest from '../package.json';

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

async function minified(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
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

/**
 * A story's scripts are joined into one, so a name that the author declares, such as `version` or `Map`, would hide
 * SugarCube's or the browser's from the pack. `<<run>>` runs it where there are only those. This uses no name
 * itself: it finds the global object through a function's constructor. With no SugarCube, the pack says what it needs.
 */
const RUN_APART =
  '(pack=>{const $=pack.constructor("return this")().jQuery;if(!$||!$.wiki)return pack();' +
  '$.haymaker=pack;$.wiki(\'<<run eval("("+jQuery.haymaker+")")()>>\');delete $.haymaker})';

/** Strict mode goes inside a function, where it cannot reach the author's code. */
function wrapped(code: string): string {
  // One line, so that a `//` comment at the end of the script before it can swallow nothing else.
  const banner = `${PACK_START}${manifest.version}, combat for SugarCube. Licence: ${manifest.license}. */`;
  return `${banner}\n;${RUN_APART}(()=>{"use strict";${escapeScript(escapeHeaders(code))}});\n${PACK_END}\n`;
}

/** The text of `dist/haymaker.js`. */
export async function bundlePack(entry: string = inRoot('macros', 'index.ts')): Promise<string> {
  return wrapped(await minified(entry));
}
