/** How readers come to the story's fights, for the odds. It is looked for after each playtest. */
import { messageOf } from '../../kernel/mistake';
import { findArrivals, type FoundArrivals } from '../../tools/odds/find-arrivals';
import type { Search } from '../../tools/playtest/run-record';
import type { Draft } from '../draft/draft';
import { TIMEOUT_SECONDS } from '../running/draft-runner';
import { openSandbox, pageFor } from '../running/sandbox';
import type { Playtested, PlaytestParts } from './playtest-draft';

export interface KnownArrivals {
  /** The text in which they were found. */
  text?: string;
  /** It is missing where no fight depends on how readers arrive. */
  found?: FoundArrivals;
  /** From 0 to 1, while they are looked for. */
  progress?: number;
  failure?: string;
}

export interface ArrivalFinder {
  known(): KnownArrivals;
  find(tested: Playtested): Promise<void>;
  forget(): void;
}

function searchesIn(
  draft: Draft,
  from: string | undefined,
  parts: PlaytestParts,
  signal: AbortSignal,
): Promise<Search[]> {
  const { html, story, olderSugarCube } = pageFor(draft, parts.assets);
  return new Promise((resolve, reject) => {
    const { jobs, close } = openSandbox(parts.hiddenFrames, html, {
      title: 'The story being read for its fights',
      timeout: TIMEOUT_SECONDS.long,
      onStuck: () => (close(), reject(new Error('The story does not answer.'))),
    });
    signal.addEventListener('abort', close);
    jobs
      .open({ passages: story.passages, olderSugarCube }, false)
      .then(() => jobs.searches(from))
      .then(resolve, reject)
      .finally(close);
  });
}

/** `changed` is told whether the odds must be worked out again. */
export function createArrivalFinder(parts: PlaytestParts, changed: (areOddsOld: boolean) => void): ArrivalFinder {
  let known: KnownArrivals = {};
  let finding: AbortController | undefined;

  function learn(next: KnownArrivals): void {
    const areOddsOld = next.found !== known.found;
    known = next;
    changed(areOddsOld);
  }

  return {
    known: () => known,
    async find({ draft, report: { from, seed }, withLanes }) {
      finding?.abort();
      const { signal } = (finding = new AbortController());
      const onProgress = (progress: number): void => void (signal.aborted || learn({ ...known, progress }));
      try {
        onProgress(0);
        const searches = await searchesIn(draft, from, parts, signal);
        const found = await withLanes(signal, (lanes) => findArrivals(lanes, searches, { from, seed }, onProgress));
        learn({ text: draft.text, found: searches.length ? found : undefined });
      } catch (error) {
        if (!signal.aborted) learn({ failure: messageOf(error) });
      }
    },
    forget() {
      finding?.abort();
      learn({});
    },
  };
}
