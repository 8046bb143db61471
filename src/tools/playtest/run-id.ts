/** A run's id holds its whole plan, so it can be replayed with no other flag. */
import { seedStream } from '../../kernel/dice';
import { Mistake, quote } from '../../kernel/mistake';
import type { PlaytestSettings } from './report';
import { PLAYERS, type RunPlan } from './run-record';

export const USUAL: PlaytestSettings = { runs: 200, player: 'shrewd', seed: 'haymaker', steps: 1000 };
export const MOST = { runs: 1_000_000, steps: 100_000 };
/** How long the story's own code may run at a stretch, in seconds, unless the author says. */
export const TIME_LIMIT = 5;

const codeOf = (text: string, purpose: string): string => (seedStream(text, purpose)[0] >>> 0).toString(36);

export const planOf = ({ player, seed, steps, from }: PlaytestSettings, index: number): RunPlan => ({
  player,
  luck: codeOf(seed, `run ${index}`),
  steps,
  from,
});

/** "shrewd-1k3f9a", and then "-n" with the steps and "-f" with a code of the first passage, where they are given. */
export const idOf = ({ player, luck, steps, from }: RunPlan): string =>
  [player, luck, steps !== USUAL.steps && `n${steps}`, from !== undefined && `f${codeOf(from, 'from')}`]
    .filter(Boolean)
    .join('-');

export function readRunId(id: string, passages: readonly { name: string }[]): RunPlan {
  const parts = /^([a-z]+)-([\da-z]{1,7})(?:-n([1-9]\d*))?(?:-f([\da-z]+))?$/.exec(id.trim().toLowerCase());
  const [, name, luck, steps = USUAL.steps, start] = parts ?? [];
  const player = PLAYERS.find((each) => each === name);
  if (!player || !luck || Number(steps) > MOST.steps)
    throw new Mistake(`${quote(id)} is no run's id. Copy one from a playtest's report, such as shrewd-1k3f9a.`);
  const from = passages.find((passage) => codeOf(passage.name, 'from') === start)?.name;
  if (start && from === undefined)
    throw new Mistake(`The run ${id} starts at a passage that this story no longer has. Run the playtest again.`);
  return { player, luck, steps: Number(steps), from };
}
