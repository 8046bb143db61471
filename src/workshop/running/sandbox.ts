import { createBirpc, type BirpcReturn } from 'birpc';
import { linkPack } from '../../packing/link';
import { unusedStrings } from '../../packing/pick-modules';
import type { OddsPool, PortableJobs } from '../../tools/odds/start-odds';
import { createPool } from '../../tools/threads/pool';
import { withFirstScript } from '../../twee/html';
import { pageToRun, type PageToRun } from '../../twee/page-to-run';
import type { Story } from '../../twee/story';
import { makeElement } from '../../view/dom';
import type { Assets } from '../assets';
import { storyOf, type Draft } from '../draft/draft';
import type { FrameJobs, StoryEvents } from '../frame/protocol';

export interface DraftPage extends PageToRun {
  story: Story;
  unusedStrings(): string[];
}

/** A draft as a page for a sandbox. It throws the StoryError of one that cannot be built. */
export function pageFor(draft: Draft, assets: Assets, keepMedia: boolean = false): DraftPage {
  const story = storyOf(draft);
  const { html, olderSugarCube } = pageToRun(story, {
    pack: linkPack(assets.kit),
    format: draft.format ?? assets.format,
    keepMedia,
  });
  return {
    story,
    olderSugarCube,
    unusedStrings: () => unusedStrings(assets.kit, story),
    html: withFirstScript(html, assets.frameScript),
  };
}

/** A story in a frame of no origin: it can reach neither this page nor its storage. */
export interface Sandbox {
  frame: HTMLIFrameElement;
  /** A job is never settled if the sandbox is closed first. */
  jobs: BirpcReturn<FrameJobs>;
  /** The frame as a thread, for fights that need the story's own code. */
  pool: OddsPool;
  /** Whether the frame got as far as our own script, which comes before the story's. */
  hasLoaded(): boolean;
  close(): void;
}

export interface SandboxOptions {
  title: string;
  /** Seconds without an answer, after which the story counts as stuck. */
  timeout: number;
  onStuck(): void;
  events?: StoryEvents;
}

const PING_MS = 1000;

export function openSandbox(into: HTMLElement, html: string, options: SandboxOptions): Sandbox {
  const frame = makeElement('iframe', {
    title: options.title,
    sandbox: 'allow-scripts allow-forms',
    allow: 'autoplay',
  });
  const unsent: unknown[] = [];
  const listening = new AbortController();
  let hasLoaded = false;
  let missed = 0;
  const post = (message: unknown): unknown =>
    hasLoaded ? frame.contentWindow?.postMessage(message, '*') : unsent.push(message);
  const loaded = (): void => {
    hasLoaded = true;
    unsent.splice(0).forEach(post);
  };
  const on = (receive: (message: unknown) => void): void => {
    const hear = ({ source, data }: MessageEvent): void => {
      if (source !== frame.contentWindow || !data) return;
      missed = 0;
      receive(data);
    };
    addEventListener('message', hear, { signal: listening.signal });
  };
  const pool = createPool<PortableJobs>();
  const replied = pool.join((order) => void jobs.order(order));
  const jobs: Sandbox['jobs'] = createBirpc<FrameJobs>(
    { ...options.events, loaded, replied },
    { post, on, timeout: -1 },
  );

  // Pings are counted, not timed, so that a sleeping laptop is not taken for a stuck story.
  const pinging = setInterval(() => (++missed > options.timeout ? options.onStuck() : jobs.ping()), PING_MS);
  frame.srcdoc = html;
  into.append(frame);

  return {
    frame,
    jobs,
    pool,
    hasLoaded: () => hasLoaded,
    close() {
      clearInterval(pinging);
      listening.abort();
      frame.remove();
    },
  };
}
