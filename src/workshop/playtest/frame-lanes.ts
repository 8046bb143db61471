/** The frames in which a playtest's runs are played. */
import type { Lane, Lanes } from '../../tools/playtest/lanes';
import type { Run } from '../../tools/playtest/run-record';
import { escapeScript } from '../../twee/html';
import { makeElement } from '../../view/dom';
import type { FromRun, ToLane } from './protocol';

export interface LaneParts {
  /** Holds the frames that nobody sees. */
  hiddenFrames: HTMLElement;
  laneScript: string;
  /** The story's page, with the script that plays it. */
  html: string;
  timeLimit: number;
  /** Once it is aborted, every run fails with its reason. */
  signal: AbortSignal;
}

/** Each takes a process, and a core is left for the editor where there are more than two. */
const LANES = { least: 2, most: 6 };
const SECONDS_TO_OPEN = 60;
/** A run's frame inherits it. It is on the lane because only a parent's policy keeps a frame from going to another address. */
const POLICY = "default-src 'unsafe-inline' 'unsafe-eval' data: blob:; frame-src 'none'; form-action 'none'";

const lanePage = (script: string): string =>
  `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><body><script>${escapeScript(script)}</script>`;

/** The story's script can send anything, and the report would take an object with `markup` for HTML. */
const runFrom = (json: string): Run => JSON.parse(json, (key, value) => (key === 'markup' ? undefined : value));

function frameLane({ hiddenFrames, laneScript, html, signal }: LaneParts): Lane {
  let frame: HTMLIFrameElement | undefined;
  let settled = new AbortController();

  /** Settles once a new frame is ready for orders. */
  function open(until: AbortSignal): Promise<void> {
    const attributes = { title: 'The story being playtested', class: 'lane', sandbox: 'allow-scripts allow-forms' };
    hiddenFrames.append((frame = makeElement('iframe', { ...attributes, srcdoc: lanePage(laneScript) })));
    return new Promise((resolve, reject) => {
      // Counted, so that a sleeping laptop is not taken for a failure.
      let seconds = 0;
      const waiting = setInterval(() => {
        if (++seconds > SECONDS_TO_OPEN) reject(new Error('The browser did not open a frame to play it in.'));
      }, 1000);
      until.addEventListener('abort', () => clearInterval(waiting));
      addEventListener('message', ({ source }) => source === frame?.contentWindow && resolve(), { signal: until });
    });
  }

  return {
    async play(order, pulse) {
      signal.throwIfAborted();
      const mine = (settled = new AbortController());
      const { port1, port2 } = new MessageChannel();
      mine.signal.addEventListener('abort', () => port1.close());
      const post = (message: ToLane): void => frame?.contentWindow?.postMessage(message, '*', [port2]);
      return new Promise<Run>((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason), { signal: mine.signal });
        port1.onmessage = ({ data }: MessageEvent<FromRun>) =>
          'run' in data ? resolve(runFrom(data.run)) : pulse(data.beat, String(data.passage));
        if (frame) post({ order });
        else open(mine.signal).then(() => post({ order, html }), reject);
      }).finally(() => mine.abort());
    },
    stop() {
      settled.abort();
      frame?.remove();
      frame = undefined;
    },
  };
}

/** Lends `use` some lanes. Each opens its frame with its first run. */
export async function withLanes<Result>(parts: LaneParts, use: (lanes: Lanes) => Promise<Result>): Promise<Result> {
  const length = Math.max(LANES.least, Math.min(LANES.most, (navigator.hardwareConcurrency || 0) - 1));
  const all = Array.from({ length }, () => frameLane(parts));
  try {
    return await use({ all, timeLimit: parts.timeLimit });
  } finally {
    for (const lane of all) lane.stop();
  }
}
