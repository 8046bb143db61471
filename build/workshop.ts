import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { builtInOptions } from '../src/built-in';
import { embeddedFormat } from '../src/cli/story/find-format';
import type { Kit } from '../src/packing/link';
import { escapeScript, escapeStyle } from '../src/twee/html';
import { ASSETS_ID, type Assets } from '../src/workshop/assets';
import { noticesOf, packagesIn } from './licences';
import { inRoot } from './paths';
import { readManual, readRecipes } from './workshop-manual';

interface Bundle {
  text: string;
  /** The folders of the packages that are in it. */
  packages: string[];
}

/** Extwee's index also brings its parsers, which the page never calls and which are several times its size. */
const leanExtwee: Plugin = {
  name: 'lean-extwee',
  setup(bundler) {
    bundler.onLoad({ filter: /extwee[\\/]index\.js$/ }, () => ({
      contents: "export { Story } from './src/Story.js'; export { default as Passage } from './src/Passage.js';",
    }));
  },
};

async function bundle(...entry: string[]): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: inRoot(),
    entryPoints: [inRoot('src', 'workshop', ...entry)],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'iife',
    target: ['es2022', 'chrome105', 'firefox112', 'safari16.4'],
    legalComments: 'none',
    // The fake clock asks for it only under Node.
    external: ['util'],
    plugins: [leanExtwee],
    logLevel: 'silent',
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return { text: outputFiles[0].text, packages: packagesIn(inputs) };
}

/** The text of `dist/workshop.html`. */
export async function workshopPage(kit: Kit): Promise<string> {
  const [page, frame, worker, lane, run, styles] = await Promise.all([
    bundle('main.ts'),
    bundle('frame', 'main.ts'),
    bundle('worker', 'main.ts'),
    bundle('playtest', 'lane', 'main.ts'),
    bundle('playtest', 'run', 'main.ts'),
    bundle('styles', 'all.css'),
  ]);
  const format = embeddedFormat();
  const packages = [
    ...new Set([
      ...page.packages,
      ...frame.packages,
      ...worker.packages,
      ...run.packages,
      ...packagesIn(kit.files.map(({ path }) => path)),
    ]),
  ];
  const assets: Assets = {
    kit,
    format: { ...format, file: 'format.js' },
    frameScript: frame.text,
    workerScript: worker.text,
    laneScript: lane.text,
    runScript: run.text,
    starter: readFileSync(inRoot('src', 'workshop', 'starter.twee'), 'utf8'),
    recipes: readRecipes(),
    manual: readManual(),
    // JSON cannot hold the functions of an option's `data`, and no cell holds such data.
    macroOptions: JSON.parse(JSON.stringify(builtInOptions(), (key, value) => (key === 'data' ? undefined : value))),
    notices: noticesOf([
      ['Haymaker', inRoot()],
      [`SugarCube ${format.version}`, dirname(format.file)],
      ...packages.map((folder): [string, string] => [
        folder.replaceAll('\\', '/').replace(/.*node_modules\//, ''),
        folder,
      ]),
    ]),
  };
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1,interactive-widget=resizes-content">
<title>Haymaker workshop</title>
<link rel="icon" href="data:,">
<style>${escapeStyle(styles.text)}</style>
</head>
<body>
<noscript>The workshop needs JavaScript.</noscript>
<script type="application/json" id="${ASSETS_ID}">${JSON.stringify(assets).replaceAll('<', '\\u003c')}</script>
<script>${escapeScript(page.text)}</script>
</body>
</html>
`;
}
