import type { Cast } from '../../tools/flavor/preview';
import type { Assets } from '../assets';
import type { Draft } from '../draft/draft';
import type { Preview } from '../frame/protocol';
import { findingsOfFailure, noFindings, withOldOdds, type Findings } from './findings';
import { gatherFindings } from './gather-findings';
import type { Focus } from './gather-odds';
import type { OddsParts } from './plans';
import type { Player } from './player';
import { openSandbox, pageFor, type Sandbox } from './sandbox';

/** Keeps the running story and the findings in step with the draft. */
export interface DraftRunner {
  /** Waits for a pause in the typing. */
  edited(draft: Draft, focus: Focus): void;
  run(draft: Draft, focus: Focus, timeout?: number): void;
  /** Works the odds out again, and leaves the running story be. */
  reweigh(): void;
  /** Shows a passage afresh, with no new check. */
  replay(draft: Draft, passage?: string): void;
  /** Shows some other page from its start, until the next edit. */
  show(html: string): void;
  /** Drops all that is known, for another story. */
  forget(): void;
  /** Runs nothing until the next edit. */
  pause(): void;
  isPaused(): boolean;
  /** Nothing comes of it if the draft is edited first. */
  preview(passage: string, cast?: Cast): Promise<Preview> | undefined;
  /** The strings to translate, as JSON. The same holds. */
  strings(unused: string[]): Promise<string> | undefined;
}

interface DraftRunnerParts extends OddsParts {
  assets: Assets;
  player: Player;
  /** Holds the frames that nobody sees. */
  hiddenFrames: HTMLElement;
  /** `news` is the part of `findings` that has changed. */
  changed(findings: Findings, news: Partial<Findings>): void;
  /** True from before a story starts until it has shown that it does not freeze the page, and while it is paused. */
  starting(isStarting: boolean): void;
}

const TYPING_PAUSE_MS = 250;
/** Seconds that a story may go without answering. */
export const TIMEOUT_SECONDS = { usual: 8, long: 60 };
/** Long enough for the browser to end the process of frames that are stuck. */
const RECOVERY_MS = 3000;

export function createDraftRunner(parts: DraftRunnerParts): DraftRunner {
  const { assets, player, hiddenFrames, workers, arrivals, changed, starting } = parts;
  let findings = noFindings();
  let inspector: Sandbox | undefined;
  let weighing: AbortController | undefined;
  /** How many lines the draft had whose fights are shown. */
  let linesRead = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: { draft: Draft; focus: Focus; retried: boolean; isShown?: boolean } | undefined;
  let timeout = TIMEOUT_SECONDS.usual;

  const isPaused = (): boolean => findings.phase === 'stuck';

  function found(news: Partial<Findings>): void {
    findings = { ...findings, ...news };
    if (findings.phase === 'broken') weighing?.abort();
    if (findings.phase !== 'checking') starting(isPaused());
    changed(findings, news);
  }

  function stopInspecting(): void {
    clearTimeout(timer);
    weighing?.abort();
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
      // Frames share a thread. After an edit to a macro the odds go first, and otherwise the story that is shown.
      let { isShown = false } = latest;
      const show = (): void => void (isShown ||= (play(draft, focus.passage), true));
      if (!focus.macro) show();
      const options = { title: 'The story being checked', timeout, onStuck };
      const sandbox = (inspector = openSandbox(hiddenFrames, page.html, options));
      const { signal } = (weighing = new AbortController());
      const lines = draft.text.split('\n').length;
      void gatherFindings(sandbox, page, {
        workers,
        arrivals,
        focus,
        signal,
        found: (news) => (news.isRead && (linesRead = lines), found(news)),
        shown: () => findings.fights,
        hasSameLines: lines === linesRead,
        read: show,
      }).then(show);
    } catch (error) {
      found(findingsOfFailure(error));
    }
  }

  function schedule(draft: Draft, focus: Focus, delay: number): void {
    stopInspecting();
    latest = { draft, focus, retried: false };
    // Not among the news: the editor has already moved what it shows of them along with the text.
    findings = { ...findings, fights: findings.fights.map((fight) => withOldOdds(fight, fight)) };
    found({ phase: 'checking', isRead: false });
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
    reweigh() {
      if (!latest || isPaused()) return;
      const isShown = findings.phase === 'checked';
      schedule(latest.draft, latest.focus, 0);
      latest.isShown = isShown;
    },
    replay(draft, passage) {
      try {
        play(draft, passage);
      } catch (error) {
        found(findingsOfFailure(error));
      }
    },
    show(html) {
      player.forget();
      player.play(html, undefined, { timeout, onStuck });
    },
    forget() {
      timeout = TIMEOUT_SECONDS.usual;
      player.forget();
      found(noFindings());
    },
    preview: (passage, cast) => inspector?.jobs.preview(passage, cast),
    strings: (unused) => inspector?.jobs.strings(unused),
  };
}
