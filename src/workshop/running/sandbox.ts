import { linkPack } from '../../packing/link';
import { escapeScript } from '../../twee/html';
import { pageToRun, type PageToRun } from '../../twee/page-to-run';
import type { Story } from '../../twee/story';
import { h } from '../../view/dom';
import type { Assets } from '../assets';
import { storyOf, type Draft } from '../draft/draft';
import type { FromFrame, InputOf, JobName, Notice, OutputOf, ToFrame } from '../frame/protocol';

export interface DraftPage extends PageToRun {
  story: Story;
}

/** A draft as a page for a sandbox. It throws the StoryError of one that cannot be built. */
export function pageFor(draft: Draft, assets: Assets, keepMedia: boolean = false): DraftPage {
  const story = storyOf(draft);
  const { html, olderSugarCube } = pageToRun(story, {
    pack: linkPack(assets.kit),
    format: draft.format ?? assets.format,
    keepMedia,
  });
  // First in the head, ahead of whatever a published page has there.
  const script = `<script>${escapeScript(assets.frameScript)}</script>`;
  return { story, olderSugarCube, html: html.replace(/<head(\s[^>]*)?>/i, (head) => head + script) };
}

/** A story in a frame of no origin: it can reach neither this page nor its storage. */
export interface Sandbox {
  frame: HTMLIFrameElement;
  /** The promise is never settled if the sandbox is closed first. */
  ask<Name extends JobName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>>;
  /** Whether the frame got as far as our own script, which comes before the story's. */
  hasSpoken(): boolean;
  close(): void;
}

export interface SandboxOptions {
  title: string;
  /** Seconds without an answer, after which the story counts as stuck. */
  patience: number;
  onStuck(): void;
  onNotice?(notice: Notice): void;
}

interface Waiter {
  resolve(output: OutputOf<JobName>): void;
  reject(error: Error): void;
}

const PING_MS = 1000;

export function openSandbox(into: HTMLElement, html: string, options: SandboxOptions): Sandbox {
  const frame = h('iframe', { title: options.title, sandbox: 'allow-scripts allow-forms', allow: 'autoplay' });
  const waiting = new Map<number, Waiter>();
  const unsent: ToFrame[] = [];
  let spoken = false;
  let asked = 0;
  let missed = 0;
  const send = (message: ToFrame): void => frame.contentWindow?.postMessage(message, '*');

  function hear({ source, data }: MessageEvent<FromFrame | null>): void {
    if (source !== frame.contentWindow || !data) return;
    spoken = true;
    missed = 0;
    unsent.splice(0).forEach(send);
    if (data.type === 'done') waiting.get(data.id)?.resolve(data.output);
    else if (data.type === 'failed') waiting.get(data.id)?.reject(new Error(data.message));
    else if (data.type !== 'alive') options.onNotice?.(data);
  }

  // Pings are counted, not timed, so that a sleeping laptop is not taken for a stuck story.
  const pinging = setInterval(
    () => (++missed > options.patience ? options.onStuck() : send({ type: 'ping' })),
    PING_MS,
  );
  addEventListener('message', hear);
  frame.srcdoc = html;
  into.append(frame);

  return {
    frame,
    hasSpoken: () => spoken,
    ask: <Name extends JobName>(name: Name, input: InputOf<Name>) =>
      new Promise<OutputOf<Name>>((resolve, reject) => {
        const request: ToFrame = { type: 'job', id: ++asked, name, input };
        waiting.set(request.id, { resolve: (output) => resolve(output as OutputOf<Name>), reject });
        if (spoken) send(request);
        else unsent.push(request);
      }),
    close() {
      clearInterval(pinging);
      removeEventListener('message', hear);
      frame.remove();
    },
  };
}
