import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { vi } from 'vitest';
import { describeFailure } from '../../src/cli/cli-error';
import { register } from '../../src/cli/odds/command';
import { folderWith } from '../support/folder';

const HEAD = ':: StoryTitle\nOdds\n\n:: StoryData\n{"ifid":"D674C58C-DEFA-4F70-B7A2-27742230C0FC","start":"Start"}\n\n';
export const PAIR = '<<fighter "you">><<fighter "dinah" pronouns "she">>';

/** The path of a story with this StoryInit, any more Twee, and this first passage. */
export const storyWith = (init = PAIR, more = '', start = 'Hello.') =>
  join(folderWith({ 'story.twee': `${HEAD}:: StoryInit\n${init}\n\n:: Start\n${start}\n\n${more}` }), 'story.twee');

/** Runs `odds` or `tune` in this process, which spares starting Node for each call. It has one core, unless told. */
export async function call(story: string, line: string, ...more: string[]) {
  const [out, err]: string[][] = [[], []];
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((text) => void out.push(text)),
    vi.spyOn(console, 'error').mockImplementation((text) => void err.push(text)),
  ];
  const program = new Command().exitOverride().configureOutput({ writeErr: (text) => err.push(text) });
  register(program);
  let status = 0;
  try {
    const [command, ...rest] = line.split(' ');
    await program.parseAsync([command, '--cores', '1', ...rest, ...more, '--story', story], { from: 'user' });
  } catch (error) {
    const failure = describeFailure(error);
    if (failure) err.push(failure.message);
    else if (!(error instanceof CommanderError)) throw error;
    status = failure?.exitStatus ?? 2;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return { status, stdout: out.join('\n'), stderr: err.join('\n') };
}

export async function json(story: string, line: string, ...more: string[]) {
  const { stdout, stderr } = await call(story, line, ...more, '--json');
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}
