import js from '@eslint/js';
import ts from 'typescript-eslint';

const rulesets = ['brawl', 'stances', 'closed-fists'];
const rooms = ['rulesets', 'odds', 'flavor', 'ui', 'tournament', 'account'];
const wiring = ['cli', 'macros', 'catalog'];

/** Imports point one way: see docs/architecture.md. */
function mayNotImport(files, names, { node = false } = {}) {
  const patterns = [{ regex: `(^|/)\\.\\./(.*/)?(${names.join('|')})(/|$)`, message: 'Imports point one way: see docs/architecture.md.' }];
  if (!node) patterns.push({ regex: '^node:', message: 'This code runs in the browser.' });
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const without = (names, own) => names.filter((name) => name !== own);

export default ts.config(
  { ignores: ['dist', 'node_modules', '.ci/tools'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['src/**/*.ts', 'macros/**/*.ts', 'build/**/*.ts', 'bench/**/*.ts'],
    rules: {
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
        ['$', 'Config', 'Engine', 'Macro', 'Setting', 'SimpleAudio', 'State', 'Story', 'UIBar', 'document', 'settings', 'setup', 'window'].map((name) => [name, 'readonly']),
      ),
    },
  },
  mayNotImport(['src/core/**'], [...rooms, ...wiring]),
  ...without(rooms, 'rulesets').map((room) => mayNotImport([`src/${room}/**`], [...without(rooms, room), ...wiring])),
  ...rulesets.map((id) => mayNotImport([`src/rulesets/${id}/**`], [...rooms, ...without(rulesets, id), ...wiring])),
  mayNotImport(['src/account/**'], ['core', ...without(rooms, 'account'), ...wiring]),
  mayNotImport(['macros/**'], ['cli']),
);
