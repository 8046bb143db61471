import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';
import { inRoot } from '../build/paths';

/**
 * Runs a benchmark as a bundle, like the command and the pack. Run from source by tsx, each closure is given a name as
 * it is made, which the product does not pay for.
 */
export async function runBundled(file: string, benchmark: string): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents: `import { ${benchmark} } from './${file}'; await ${benchmark}();`, resolveDir: inRoot('bench') },
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
  });
  execFileSync(process.execPath, ['--input-type=module'], { input: outputFiles[0].text, stdio: ['pipe', 1, 2] });
}
