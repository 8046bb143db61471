import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import ts from 'typescript-eslint';

/** These know nothing of each other. */
const rooms = ['odds', 'flavor', 'view', 'account', 'character'];
/** These join the rooms. Each may import those before it. */
const wiring = ['catalog', 'play', 'sugarcube', 'macros', 'cli', 'workshop'];

/** Imports point one way: see docs/architecture.md. */
function mayNotImport(files, names, { node = false, more = [] } = {}) {
  const patterns = [
    { regex: `^\\.\\./(.*/)?(${names.join('|')})(/|$)`, message: 'Imports point one way: see docs/architecture.md.' },
    ...more,
  ];
  if (!node) patterns.push({ regex: '^node:', message: 'This code runs in the browser.' });
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const without = (names, own) => names.filter((name) => name !== own);
const after = (name) => wiring.slice(wiring.indexOf(name) + 1);
const DOM_BUILDERS = {
  regex: '/view/',
  importNames: ['makeElement', 'draw', 'mountFight', 'guardPresses'],
  message: 'Ask the Outlet.',
};

export default ts.config(
  { ignores: ['dist', 'node_modules', '.ci/tools'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}', 'macros/**/*.ts', 'build/**/*.ts', 'bench/**/*.ts'],
    languageOptions: { parserOptions: { jsxPragma: 'h' } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: 'error',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    // Story JavaScript runs inside SugarCube.
    files: ['story/**/*.js', 'docs/**/*.js', 'test/fixtures/**/*.js'],
    languageOptions: {
      sourceType: 'script',
      globals: Object.fromEntries(
        [
          '$',
          'Config',
          'Engine',
          'Macro',
          'Save',
          'Setting',
          'SimpleAudio',
          'State',
          'Story',
          'UIBar',
          'document',
          'settings',
          'setup',
          'version',
          'window',
        ].map((name) => [name, 'readonly']),
      ),
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'macros/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"][declare!=true]',
          message: 'What lasts between calls belongs in an object made at start-up.',
        },
      ],
    },
  },
  {
    files: ['src/play/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'document',
        'window',
        'navigator',
        'console',
        'sessionStorage',
        'localStorage',
      ],
    },
  },
  mayNotImport(['src/kernel/**', 'src/twee/**'], ['formula', ...rooms, ...wiring]),
  mayNotImport(['src/formula/**'], [...rooms, ...wiring]),
  ...rooms.map((room) => mayNotImport([`src/${room}/**`], [...without(rooms, room), ...wiring])),
  mayNotImport(['src/play/**'], after('play'), { more: [DOM_BUILDERS] }),
);
