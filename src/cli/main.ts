import { Command, CommanderError } from 'commander';
import manifest from '../../package.json';
import { CliError } from './cli-error';

const program = new Command('haymaker').description(manifest.description).version(manifest.version).exitOverride();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof CliError) {
    console.error(error.message);
    process.exitCode = error.exitStatus;
  } else throw error;
}
