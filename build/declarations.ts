import { relative } from 'node:path';
import ts from 'typescript';
import { inRoot } from './paths';

/** Node's own module resolution, which a user's tsconfig may ask for, needs the extension. */
const withExtensions = (text: string): string => text.replace(/(from |import\()(['"])(\.[^'"]+)\2/g, '$1$2$3.js$2');

/** The declarations of `setup.haymaker` and all that they import, by path from `dist/types`. */
export function emitDeclarations(): Map<string, string> {
  const { config } = ts.readConfigFile(inRoot('tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram([inRoot('macros', 'api-types.ts')], {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, inRoot()).options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: inRoot(),
    types: [],
  });
  const files = new Map<string, string>();
  const { diagnostics } = program.emit(undefined, (file, text) =>
    files.set(relative(inRoot(), file), withExtensions(text)),
  );
  if (diagnostics.length > 0 || files.size === 0) {
    const causes = diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
    throw new Error(`The declarations of macros/api-types.ts were not emitted. ${causes.join('\n')}`);
  }
  return files;
}
