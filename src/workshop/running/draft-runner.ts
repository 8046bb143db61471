import type { Cast } from '../../tools/flavor/preview';
import type { Assets } from '../assets';
import type { Draft } from '../draft/draft';
import type { Preview } from '../frame/protocol';
import { findingsOfFailure, gatherFindings, noFindings, type Findings } from './findings';
import type { Player } from './player';
import { openSandbox, pageFor, type Sandbox } from './sandbox';

/** Where the author is at work. */
export interface Focus {
  line: number;
  /** The passage to show. Without one, the story stays where it is. */
  passage?: string;
}

/** Keeps the running story and the findings in step with the draft. */
export interface DraftRunner {
  /** Waits for a pause in the typing. */
  edited(draft: Draft, focus: Focus): void;
  run(draft: Draft, focus: Focus, timeout?: number): void;
  /** Shows a passage afresh, with no new check. */
  replay(draft: Draft, passage?: string): void;
  /** Drops all that is known, for another story. */
  forget(): void;
  /** Runs nothing until the next edit. */
  pause(): void;
  isPaused(): boolean;
  /** Nothing comes of it if the draft is edited first. */
  preview(passage: string, cast?: Cast): Promise<Preview> | undefined;
}

interface DraftRunnerParts {
  assets: Assets;
  player: Player;
  /** Holds the frames that nobody sees. */
  hiddenFrames: HTMLElement;
  /** `news` is the part of `findings` that has changed. */
  changed(findings: Findings, news: Partial<Findings>): void;
  /** True from before a story starts until it has shown that it does not freeze the page, and while it is paused. */
  starting(isStarting: boolean): void;
}

const TYPING_PAUSE_MS = 400;
/** Seconds that a story may go without answering. */
export const TIMEOUT_SECONDS = { usual: 8, long: 60 };
/** Long enough for the browser to end the process of frames that are stuck. */
const RECOVERY_MS = 3000;

export function createDraftRunner({ assets, player, hiddenFrames, changed, starting }: DraftRunnerParts): DraftRunner {
  let findings = noFindings();
  let inspector: Sandbox | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: { draft: Draft; focus: Focus; retried: boolean } | undefined;
  let timeout = TIMEOUT_SECONDS.usual;

  const isPaused = (): boolean => findings.phase === 'stuck';

  function found(news: Partial<Findings>): void {
    findings = { ...findings, ...news };
    if (findings.phase !== 'checking') starting(isPaused());
    changed(findings, news);
  }

  function stopInspecting(): void {
    clearTimeout(timer);
    inspector?.close();
    inspector = undefined;
  }

  function pause(): void {
    stopInspecting();
    player.close();
    found({ ...noFindings(), phase: 'stuck' });
  }

  /** Frames share a process, so one that never began may be waiting behind an older draft that is stuck. */
  function onStuck(): void {
    if (!latest || latest.retried || inspector?.hasLoaded()) return pause();
    stopInspecting();
    player.close();
    latest.retried = true;
    timer = setTimeout(start, RECOVERY_MS);
  }

  const play = (draft: Draft, passage?: string): void =>
    player.play(pageFor(draft, assets, true).html, passage, { timeout, onStuck });

  function start(): void {
    if (!latest) return;
    const { draft, focus } = latest;
    try {
      const page = pageFor(draft, assets);
      starting(true);
      play(draft, focus.passage);
      inspector = openSandbox(hiddenFrames, page.html, { title: 'The story being checked', timeout, onStuck });
      void gatherFindings(inspector, page, { before: findings.fights, line: focus.line, found });
    } catch (error) {
      found(findingsOfFailure(error));
    }
  }

  function schedule(draft: Draft, focus: Focus, delay: number): void {
    stopInspecting();
    latest = { draft, focus, retried: false };
    // Not among the news: the editor has already moved what it shows of them along with the text.
    findings = { ...findings, fights: findings.fights.map((fight) => ({ ...fight, isStale: true })) };
    found({ phase: 'checking' });
    timer = setTimeout(start, delay);
  }

  return {
    pause,
    isPaused,
    edited: (draft, focus) => schedule(draft, focus, TYPING_PAUSE_MS),
    run(draft, focus, longer = timeout) {
      timeout = longer;
      schedule(draft, focus, 0);
    },
    replay(draft, passage) {
      try {
        play(draft, passage);
      } catch (error) {
        found(findingsOfFailure(error));
      }
    },
    forget() {
      timeout = TIMEOUT_SECONDS.usual;
      player.forget();
      found(noFindings());
    },
    preview: (passage, cast) => inspector?.jobs.preview(passage, cast),
  };
}
