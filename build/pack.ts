import { build, type Plugin } from 'esbuild';
import manifest from '../package.json';
import { escapeScript } from '../src/cli/story/escape';
import { PACK_END, PACK_START } from '../src/cli/story/pack-markers';
import { inRoot } from './paths';

// One line, so that a `//` comment at the end of the script before it can swallow nothing else.
const BANNER = `${PACK_START}${manifest.version}, combat for SugarCube. Licence: ${manifest.license}. Holds no third-party code; SugarCube itself is BSD-2-Clause. */`;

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

/** The text of `dist/haymaker.js`. */
export async function bundlePack(entry: string = inRoot('macros', 'index.ts')): Promise<string> {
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
  // Strict mode goes inside the function, where it cannot reach the author's code.
  const code = outputFiles[0].text.trim().replace(/^(?:"use strict";)?\(\(\)=>\{/, '(()=>{"use strict";');
  return `${BANNER}\n;${escapeScript(escapeHeaders(code))}\n${PACK_END}\n`;
}
