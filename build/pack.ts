/** Bundles all the modules in one scope, and cuts the result up by source file, so that any set of them can be linked. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, transformSync, type Metafile } from 'esbuild';
import { minifySync } from 'oxc-minify';
import { builtInRegistry } from '../src/built-in';
import { asTag } from '../src/flavor/circumstances';
import type { Kit, ModuleSummary } from '../src/packing/link';
import { createRegistry, type App } from '../src/play/app';
import type { Module, Packing } from '../src/play/module';
import { macroTables } from '../src/play/tables';
import { licenceIn, packagesIn } from './licences';
import { inRoot } from './paths';
import manifest from '../package.json';

const ENTRY = 'macros/index.ts';
/** A module is a folder with a module.ts, or one file, NAME.module.ts. */
const MODULE_FILE = /^src\/modules\/(.+)[/.]module\.tsx?$/;

async function minifiedCss(path: string): Promise<string> {
  if (!existsSync(inRoot(path))) return '';
  const { outputFiles } = await build({
    entryPoints: [inRoot(path)],
    bundle: true,
    minify: true,
    write: false,
    // Nesting and the like are flattened for the browsers that ES2021 reaches.
    target: ['chrome88', 'firefox85', 'safari14.1'],
    loader: { '.svg': 'dataurl' },
    logLevel: 'silent',
  });
  return outputFiles[0].text.trim();
}

/** The files that `root` imports, however indirectly. A module imports its own parts only to list them. */
function filesUnder(root: string, { inputs }: Metafile): Set<string> {
  const isListed = (path: string, from: string): boolean =>
    MODULE_FILE.test(path) && !from.endsWith('.module.ts') && path.startsWith(`${posix.dirname(from)}/`);
  const files = new Set([root]);
  for (const file of files)
    for (const { path } of inputs[file]?.imports ?? []) if (!isListed(path, file)) files.add(path);
  return files;
}

async function summaryOf(file: string, imported: Set<string>): Promise<ModuleSummary> {
  const { default: module, packing }: { default: Module<App>; packing: Packing } = await import(
    pathToFileURL(inRoot(file)).href
  );
  const idOf = (path: string): string[] => MODULE_FILE.exec(path)?.slice(1) ?? [];
  const { catalog } = builtInRegistry();
  const rulesets = (module.rulesets ?? []).map(({ id }) => catalog[id]);
  const tables = Object.entries(macroTables(createRegistry([module])));
  return {
    ...packing,
    id: idOf(file)[0],
    needs: [...imported].flatMap(idOf),
    // A module of one file is in another's folder, and those styles are the other's.
    styles: file.endsWith('/module.ts') ? await minifiedCss(`${dirname(file)}/styles.css`) : '',
    signs: packing.signs?.source,
    macros: Object.keys({ ...module.kinds, ...module.macros }),
    fightMacros: Object.entries(module.macros ?? {}).flatMap(([name, { checkFights }]) => (checkFights ? name : [])),
    rules: rulesets.map(({ id }) => id),
    defaultRules: module.defaultRules ?? {},
    tactics: rulesets.flatMap(({ tactics = {} }) => Object.keys(tactics)),
    tags: rulesets.flatMap((ruleset) =>
      Object.values(ruleset.tags({}, () => ({})))
        .flat()
        .map(asTag),
    ),
    strings: [module, ...rulesets].flatMap(({ words = {} }) => Object.keys(words)),
    options: { ...module.options, ...Object.fromEntries(tables.map(([macro, { options }]) => [macro, options])) },
  };
}

function creditFor(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const [copyright] = /^Copyright.*/m.exec(licenceIn(folder)) ?? [];
  return `${name}, ${copyright}, ${license} licence`;
}

/**
 * A browser looks up every `\p{L}` of a literal as it reads the pack, even in code that never runs, so those become
 * calls of RegExp. The bundler would keep such a call though nothing uses it.
 */
const withLatePatterns = (code: string): string =>
  code.includes('\\p{') ? transformSync(code, { supported: { 'regexp-unicode-property-escapes': false } }).code : code;

export async function buildKit(): Promise<Kit> {
  // Until its white space is minified, the bundle has a comment with the path ahead of each file.
  const { outputFiles, metafile } = await build({
    absWorkingDir: inRoot(),
    entryPoints: [ENTRY],
    bundle: true,
    minifyIdentifiers: true,
    minifySyntax: true,
    write: false,
    metafile: true,
    format: 'esm',
    target: 'es2021',
    legalComments: 'none',
    logLevel: 'silent',
  });
  const [helpers, ...pieces] = outputFiles[0].text.split(/^\/\/ (\S+\.(?:[cm]?js|tsx?|json))\n/m);
  const paths = pieces.filter((_, index) => index % 2 === 0);
  const base = filesUnder(ENTRY, metafile);
  const roots = [...new Set(paths)].filter((path) => MODULE_FILE.test(path));
  const imports = roots.map((root) => filesUnder(root, metafile));
  const modules = await Promise.all(roots.map((root, index) => summaryOf(root, imports[index])));
  // A game's table holds the words of its parts too, once they are loaded.
  const ofParts = new Set(modules.flatMap(({ id, strings }) => (id.includes('/') ? strings : [])));
  for (const module of modules.filter(({ id }) => !id.includes('/')))
    module.strings = [...new Set(module.strings)].filter((key) => !ofParts.has(key));
  // Naming each file's local variables afresh repeats the same few names, which saves a fortieth once gzipped.
  const minified = (code: string): string =>
    minifySync('file.js', code, { compress: { target: 'es2021' }, mangle: { toplevel: false } }).code;
  const files = paths.map((path, index) => ({
    path,
    code: minified(withLatePatterns(pieces[2 * index + 1])),
    modules: base.has(path) ? undefined : modules.filter((_, each) => imports[each].has(path)).map(({ id }) => id),
  }));
  return {
    version: manifest.version,
    license: manifest.license,
    credits: packagesIn(paths).map(creditFor),
    styles: await minifiedCss('src/view/styles/index.css'),
    files: [{ path: 'esbuild', code: minified(helpers) }, ...files],
    modules,
  };
}
