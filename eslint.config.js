import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import ts from 'typescript-eslint';

/** By folder of src, the others that it may import. docs/architecture.md says what each holds. */
const RULES = ['kernel', 'formula', 'character'];
const PLAY = [...RULES, 'flavor', 'view', 'play'];
const TOOLS = [...PLAY, 'odds', 'twee', 'sugarcube', 'tools'];
const ROOMS = {
  kernel: [],
  formula: ['kernel'],
  character: ['kernel', 'formula'],
  flavor: ['kernel'],
  odds: ['kernel'],
  view: ['kernel'],
  twee: ['kernel'],
  tables: ['kernel', 'flavor', 'twee'],
  play: PLAY,
  sugarcube: [...PLAY, 'twee'],
  modules: [...PLAY, 'odds'],
  tools: TOOLS,
  packing: TOOLS,
  cli: [...TOOLS, 'packing', 'tables'],
  workshop: [...TOOLS, 'packing', 'tables'],
};

/** Other modules may build on these. Any other can be deleted, with its line in src/modules/index.ts. */
const SHARED_MODULES = ['stage', 'scenery', 'difficulty', 'crowd', 'dice', 'simultaneous-picks', 'narration', 'resuming'];
const MODULES = readdirSync('src/modules').filter((name) => !name.includes('.'));

const message = 'Imports point one way: see docs/architecture.md.';
const folders = (target, allowed) => ({
  target,
  from: './src',
  except: [...new Set(allowed)].map((name) => `./${name}`),
  message,
});

const zones = [
  ...Object.entries(ROOMS)
    .filter(([room]) => room !== 'modules')
    .map(([room, allowed]) => folders(`./src/${room}`, [room, ...allowed, ...(['cli', 'workshop'].includes(room) ? ['built-in.ts'] : [])])),
  ...MODULES.map((name) =>
    folders(`./src/modules/${name}`, [
      ...(name === 'test-panel' ? TOOLS : ROOMS.modules),
      ...[name, ...SHARED_MODULES, ...(name === 'adventure' ? ['battle', 'acts', 'prose'] : [])].map((module) => `modules/${module}`),
    ]),
  ),
  { target: ['./macros', './build'], from: './src/modules', except: ['./index.ts'], message },
];

const NO_NODE = { regex: '^node:', message: 'This runs in the browser.' };
const NO_MODULE_STATE = {
  selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"][declare!=true]',
  message: 'What lasts between calls belongs in an object made at start-up.',
};
const NO_UNWATCHED_POOL = {
  selector:
    'MemberExpression[computed=true]:matches([object.name="pools"], [object.property.name="pools"])' +
    ':not(AssignmentExpression[operator="="] > .left, BinaryExpression[right.raw="0"] > .left)',
  message: 'Read a pool with amountIn, or exact odds will not see that the step rests on it.',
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
      'import-x/no-restricted-paths': ['error', { zones }],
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
      'no-restricted-syntax': ['error', NO_MODULE_STATE],
    },
  },
  {
    files: ['src/character/**', 'src/modules/battle/**'],
    // No step of exact odds runs these, but for `shrewd`, which is taken to read everyone's Health.
    ignores: [
      'src/character/character.ts',
      'src/modules/battle/{odds,shrewd,telling,acts,checks}/**',
      'src/modules/battle/{outcome,preview,start}.ts',
    ],
    rules: { 'no-restricted-syntax': ['error', NO_MODULE_STATE, NO_UNWATCHED_POOL] },
  },
  {
    files: ['src/**', 'macros/**'],
    ignores: ['src/cli/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_NODE] }] },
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
      'no-restricted-imports': [
        'error',
        { patterns: [NO_NODE, { regex: '/view/(dom|mount-fight|presses)', message: 'Ask the Outlet.' }] },
      ],
    },
  },
);
