import { h, type ComponentChildren, type VNode } from 'preact';
import { messageOf } from '../../kernel/mistake';
import { attempt } from '../../tools/attempt';
import { grouped } from '../../tools/format';
import { many } from '../../tools/playtest/telling/blocks';
import { whatToFix } from '../../tools/playtest/telling/fixes';
import { reportBody } from '../../tools/playtest/telling/report-page';
import { runBody } from '../../tools/playtest/telling/run-page';
import { isOrdinary } from '../../twee/story';
import { draw } from '../../view/dom';
import { storyOf, type Draft } from '../draft/draft';
import { downloadReport } from '../draft/take-out';
import { playtestDraft, type Playtested, type PlaytestParts } from '../playtest/playtest-draft';
import type { Layout } from './layout';
import { button, note, progressView } from './parts';
import { createPlaytestForm } from './playtest-form';
import { reportView } from './report-view';

/** A playtest's settings, its progress, its report, and any one of its runs. */
interface PlaytestPanel {
  /** Shows the settings and the report. */
  open(): void;
  /** The draft has changed. */
  edited(): void;
  /** It has been read, so its passages can be listed. */
  listPassages(): void;
  /** Drops the report, for another story. */
  forget(): void;
}

interface PanelParts extends PlaytestParts {
  layout: Layout;
  draft(): Draft;
  openPassage(name: string): void;
  /** Is told of each playtest that was not stopped. */
  finished(tested: Playtested): void;
  /** Shows this page as the running story. */
  play(html: string): void;
}

interface Work {
  stop: AbortController;
  label: string;
  /** From 0 to 1, where it is known. */
  done?: number;
}

const ABOUT = [
  'A playtest plays your whole story many times. It reports what breaks, where readers get stuck, what they never see, and how each fight goes.',
  'The shrewd player fights well, and prefers the links that it has tried least. The careless one picks evenly. A run ends at a passage that has nothing to press, or is tagged ending.',
];
const OUT_OF_DATE = 'Out of date: you have edited the story.';

/** The first runs are slower than the rest, and say little of the time that is left. */
const RUNS_TO_JUDGE = 6;

function progressText(done: number, runs: number, ms: number): string {
  if (done === 1) return 'Trying loops that pay…';
  const played = Math.round(done * runs);
  const minutes = Math.round((ms / done - ms) / 60_000);
  const left = played >= RUNS_TO_JUDGE && minutes > 0 ? `, ${grouped(minutes)} min left` : '';
  return `${grouped(played)} of ${many(runs, 'run')}${left}`;
}

export function createPlaytestPanel(parts: PanelParts): PlaytestPanel {
  const { layout, openPassage } = parts;
  const { bar, scroller, settings, pages } = layout.playtest;
  const form = createPlaytestForm();
  let passages: string[] = [];
  let tested: Playtested | undefined;
  /** One thing is done at a time: a playtest, a run to be read, or the runs of the page to be downloaded. */
  let work: Work | undefined;
  let status = '';
  let openedRun: { id: string; view: HTMLElement; cameFrom: { element?: Element | null; top: number } } | undefined;
  /** The open run is being played by hand, so the author will come back to read its presses. */
  let isFollowed = false;
  let report: HTMLElement | undefined;
  const isOld = (): boolean => !!tested && tested.draft.text !== parts.draft().text;

  async function doWork(label: string, failure: string, task: (mine: Work) => Promise<string>): Promise<void> {
    if (work) return layout.announce('The playtest is busy. Wait for it, or press Stop.');
    const mine = (work = { stop: new AbortController(), label });
    // A screen reader hears this once, and not each run.
    status = label;
    redraw();
    const said = await task(mine).catch((error) =>
      mine.stop.signal.aborted ? 'Stopped.' : `${failure} ${messageOf(error)}`,
    );
    if (work !== mine) return;
    [work, status] = [undefined, said];
    redraw();
  }

  function showReport(next?: Playtested): void {
    [tested, openedRun] = [next, undefined];
    report = next && reportView(reportBody(next.report, { hasButtons: true }), { openPassage, openRun });
    pages.replaceChildren(...(report ? [report] : []));
    scroller.scrollTop = 0;
  }

  function start(): void {
    listPassages();
    const request = form.request(passages);
    void doWork(`Playing ${many(request.runs, 'run')}…`, 'It cannot be playtested.', async (mine) => {
      const { signal } = mine.stop;
      const began = performance.now();
      const found = await playtestDraft(parts.draft(), request, parts, signal, (done) => {
        Object.assign(mine, { done, label: progressText(done, request.runs, performance.now() - began) });
        redrawBar();
      });
      if (work !== mine) return '';
      showReport(found);
      if (!signal.aborted) parts.finished(found);
      const { runs } = found.report;
      const verdict = `${many(runs, 'run')}, ${whatToFix(found.report).length || 'nothing'} to fix.`;
      if (!layout.playtest.isShown()) layout.announce(`The playtest is done: ${verdict}`);
      return signal.aborted ? `Stopped after ${verdict} Loops that pay were not tried.` : `Done: ${verdict}`;
    });
  }

  function openRun(id: string): void {
    const [from, element] = [tested, report?.shadowRoot?.activeElement];
    if (!from) return;
    const before = status;
    void doWork('Playing the run…', 'The run cannot be played.', async (mine) => {
      const run = await from.tell(id, mine.stop.signal);
      const view = reportView(runBody(run, from.report.title, { hasButtons: true }), { openPassage, openRun });
      openedRun = { id, view, cameFrom: { element, top: scroller.scrollTop } };
      isFollowed = false;
      pages.append(view);
      redraw();
      scroller.scrollTop = 0;
      scroller.focus();
      return before;
    });
  }

  function closeRun(): void {
    const { element, top = 0 } = openedRun?.cameFrom ?? {};
    openedRun?.view.remove();
    openedRun = undefined;
    redraw();
    (element instanceof HTMLElement ? element : scroller).focus();
    scroller.scrollTop = top;
  }

  function playRun(id: string): void {
    if (!tested) return;
    isFollowed = true;
    parts.play(tested.withLuck(id));
    layout.announce(`Make the presses of run ${id}, and the same will happen. Restart or an edit ends its luck.`);
  }

  const download = (from: Playtested): Promise<void> =>
    doWork('Making the page…', 'The page cannot be made.', async ({ stop }) => {
      return `Downloaded ${downloadReport(from.draft, await from.page(stop.signal))}.`;
    });

  function actionsView(): ComponentChildren {
    const [run, from] = [openedRun, tested];
    if (work) return button('Stop', () => work?.stop.abort());
    if (run) return [button('Back to the report', closeRun), button('Play with its luck', () => playRun(run.id))];
    return from && [isOld() && button('Run again', start), button('Download', () => void download(from))];
  }

  function redrawBar(): void {
    draw(bar, [
      <div class="state">
        {work && progressView(work.label, work.done)}
        <p role="status" class={work || openedRun ? 'unseen' : undefined}>
          {status}
        </p>
      </div>,
      actionsView(),
      <p class="out-of-date" role="status">
        {isOld() && OUT_OF_DATE}
      </p>,
    ]);
    layout.playtest.showProgress(work?.done);
  }

  function redraw(): void {
    const submit: VNode = (
      <button class="primary" aria-disabled={!!work}>
        Run it
      </button>
    );
    settings.hidden = !!openedRun;
    report?.toggleAttribute('hidden', !!openedRun);
    draw(settings, [form.view(passages, submit, start), !tested && ABOUT.map(note)]);
    redrawBar();
  }

  function listPassages(): void {
    const story = attempt(() => storyOf(parts.draft()));
    passages = story?.passages.filter(isOrdinary).map(({ name }) => name) ?? passages;
    redraw();
  }

  redraw();
  return {
    open() {
      if (openedRun && (!isFollowed || layout.playtest.isShown())) closeRun();
      layout.playtest.open();
    },
    edited: redrawBar,
    listPassages,
    forget() {
      work?.stop.abort();
      [work, status] = [undefined, ''];
      showReport();
      listPassages();
    },
  };
}
