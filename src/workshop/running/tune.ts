import { Mistake } from '../../kernel/mistake';
import type { Work } from '../../odds/slices';
import { closestTry, searchForWinRate, type Try } from '../../odds/win-rate-search';
import type { Assets } from '../assets';
import type { Draft } from '../draft/draft';
import type { WrittenNumber } from '../editor/numbers';
import type { ReaderControls, WinChance } from '../frame/protocol';
import { TIMEOUT_SECONDS } from './draft-runner';
import { indexIn, type FightWithOdds } from './findings';
import { openSandbox, pageFor, type Sandbox } from './sandbox';

export interface TuningRequest {
  draft: Draft;
  fight: FightWithOdds;
  number: WrittenNumber;
  reader: ReaderControls;
  /** The wanted chance of a win, from 0 to 1. */
  target: number;
}

type Attempt = Try & WinChance;

export interface Tuned {
  best: Attempt;
  /** Lowest value first. */
  tries: Attempt[];
}

export interface TuningParts {
  assets: Assets;
  hiddenFrames: HTMLElement;
  trying(value: number): void;
  /** Once it is aborted, the tuning is never settled. */
  signal: AbortSignal;
}

/** A number is tried up to this many times its size. */
const SEARCH_LIMIT = { times: 20, least: 100 };

/** Any number may matter, even one in a `<<set>>`, so each value is tried in a story started afresh with it. */
async function tryValue(request: TuningRequest, value: number, parts: TuningParts): Promise<Attempt> {
  const { draft, fight, number, reader } = request;
  const text = draft.text.slice(0, number.from) + value + draft.text.slice(number.to);
  const page = pageFor({ ...draft, text }, parts.assets);
  const attemptIn = async (sandbox: Sandbox): Promise<Attempt> => {
    const { fights } = await indexIn(sandbox, page);
    const here = [...fights.keys()].filter((index) => fights[index].firstLine === fight.firstLine);
    const index = here.find((each) => fights[each].title === fight.title) ?? here[0];
    if (index === undefined) throw new Mistake('The fight cannot be played with it.');
    // Trying to solve a fight that has proved too large would take most of the time.
    const simulated = fight.isStale ? undefined : fight.figures[reader]?.fights;
    return { value, ...(await sandbox.jobs.winChance(index, reader, simulated)) };
  };
  return new Promise((resolve, reject) => {
    const onStuck = (): void => {
      sandbox.close();
      reject(new Mistake('The story does not answer with it.'));
    };
    const options = { title: 'The story being tuned', timeout: TIMEOUT_SECONDS.long, onStuck };
    const sandbox = openSandbox(parts.hiddenFrames, page.html, options);
    parts.signal.addEventListener('abort', sandbox.close);
    attemptIn(sandbox).finally(sandbox.close).then(resolve, reject);
  });
}

/** Looks for the value of a number that comes nearest a win rate. */
export async function tune(request: TuningRequest, parts: TuningParts): Promise<Tuned> {
  const start = request.number.value;
  const max = Math.max(SEARCH_LIMIT.least, Math.abs(start) * SEARCH_LIMIT.times);
  const range = { start, min: request.number.isSigned ? -max : 0, max };
  // The search is a generator: it pauses at each try, and goes on once that is done.
  let pending: Promise<void> | undefined;
  function* attempt(value: number): Work<Attempt | undefined> {
    let tried: Attempt | undefined;
    parts.trying(value);
    pending = tryValue(request, value, parts).then(
      (found) => void (tried = found),
      // The fight as it is written must be playable. Other values may be out of bounds.
      (error) => (value === start ? Promise.reject(error) : undefined),
    );
    yield 0;
    return tried;
  }
  for (const searching = searchForWinRate(range, request.target, attempt); ; await pending) {
    const step = searching.next();
    if (step.done) return { tries: step.value, best: closestTry(step.value, start, request.target) };
  }
}
