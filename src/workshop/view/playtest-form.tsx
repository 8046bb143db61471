/** The settings of a playtest. */
import { h, type VNode } from 'preact';
import { MOST, TIME_LIMIT, USUAL } from '../../tools/playtest/run-id';
import { PLAYERS } from '../../tools/playtest/run-record';
import type { PlaytestRequest } from '../playtest/playtest-draft';
import { field, selectField } from './parts';

const USUAL_RUNS = 50;
const LONGEST_SECONDS = 600;

export interface PlaytestForm {
  /** `passages` are those that a run may start from. */
  view(passages: string[], submit: VNode, onSubmit: () => void): VNode;
  request(passages: string[]): PlaytestRequest;
}

export function createPlaytestForm(): PlaytestForm {
  const typed = { runs: `${USUAL_RUNS}`, steps: `${USUAL.steps}`, timeLimit: `${TIME_LIMIT}`, seed: USUAL.seed };
  let { player } = USUAL;
  let from: string | undefined;

  const numberField = (label: string, name: keyof typeof typed, max: number): VNode =>
    field(
      label,
      <input
        type="number"
        min={1}
        max={max}
        required
        inputmode="numeric"
        value={typed[name]}
        onInput={({ currentTarget }) => (typed[name] = currentTarget.value)}
        // A browser cannot point at a wrong field that is folded away.
        onInvalid={({ currentTarget }) => currentTarget.closest('details')?.toggleAttribute('open', true)}
      />,
    );

  return {
    view: (passages, submit, onSubmit) => (
      <form aria-label="Playtest settings" onSubmit={(event) => (event.preventDefault(), onSubmit())}>
        <div class="fields">
          {selectField(
            'Start from',
            ['The beginning', ...passages],
            passages.findIndex((name) => name === from) + 1,
            (index) => (from = passages[index - 1]),
          )}
          {selectField('Player', PLAYERS, PLAYERS.indexOf(player), (index) => (player = PLAYERS[index]))}
          {numberField('Runs', 'runs', MOST.runs)}
          {submit}
        </div>
        <details>
          <summary>More settings</summary>
          <div class="fields">
            {field(
              'Seed',
              <input required value={typed.seed} onInput={({ currentTarget }) => (typed.seed = currentTarget.value)} />,
            )}
            {numberField('Steps in a run', 'steps', MOST.steps)}
            {numberField('Time limit, in s', 'timeLimit', LONGEST_SECONDS)}
          </div>
        </details>
      </form>
    ),
    request: (passages) => ({
      runs: Number(typed.runs),
      player,
      seed: typed.seed,
      steps: Number(typed.steps),
      from: passages.find((name) => name === from),
      timeLimit: Number(typed.timeLimit),
    }),
  };
}
