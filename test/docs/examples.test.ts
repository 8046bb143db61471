import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { blocksIn } from './pages';
import { tour } from './tour';

// The tutorial's steps build on each other, and have a test of their own.
const wholeStories = blocksIn('twee').filter(({ place }) => !place.startsWith('docs/guides/small-game.md'));

test.each(wholeStories)('the example at $place runs, and its fights can be played', async ({ code }) => {
  await tour(code);
});

test('JavaScript is shown only inside Twee examples, where it is run', () => {
  expect(blocksIn('js', 'javascript').map(({ place }) => place)).toEqual([]);
});

test('the TypeScript in the API page compiles against the declarations', () => {
  const [{ code }] = blocksIn('ts').filter(({ place }) => place.startsWith('docs/reference/api.md'));
  const options: ts.CompilerOptions = {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    skipLibCheck: true,
    types: [],
    paths: { 'sugarcube-haymaker': [inRoot('macros', 'api-types.ts')] },
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (file === 'example.ts' ? code : ts.sys.readFile(file));
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram(['example.ts'], options, host));
  expect(diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});

describe('an example fails the tour', () => {
  const cast = ':: StoryInit\n<<fighter "you">><<fighter "dinah">>\n';
  test.each([
    ['with a mistake in a later passage', ':: One\nFine.\n:: Two\n<<fight "you" "dina">>', /dina/],
    ['with a mistake in its flavor', ':: One\n<<fight "you" "dinah">>\n:: F [flavor hit miss]\n<<oops>>', /oops/],
    ['with a fight that cannot be played', ':: One\n<<fighter "you" wounds 40>><<fight "you" "dinah">>', /no turn/],
  ])('%s', async (_, twee, message) => {
    const failure = await tour(cast + twee).catch((error) => error);
    expect(`${failure.message} ${failure.actual}`).toMatch(message);
  });
});
