import { isCopiedTable } from '../tables/read-grid';
import { isOrdinary } from '../twee/story';
import { draw } from '../view/dom';
import type { Assets } from './assets';
import { titleOf, type Draft } from './draft/draft';
import { openDraftStorage } from './draft/draft-storage';
import { passageAt, splitTwee, type TextEdit } from './draft/split-twee';
import { downloadTwee } from './draft/take-out';
import { macroAt } from './editor/call-at';
import { createEditor } from './editor/editor';
import { helpAt, helpView, type Reference } from './editor/help';
import { createArrivalFinder } from './playtest/arrivals';
import { createDraftRunner, TIMEOUT_SECONDS } from './running/draft-runner';
import { noFindings, type Findings } from './running/findings';
import type { Focus } from './running/gather-odds';
import type { OddsParts } from './running/plans';
import { createPlayer } from './running/player';
import { openWorkers } from './running/workers';
import { createBalancePanel } from './view/balance-panel';
import { openDialog } from './view/dialog';
import { createFlavorPanel } from './view/flavor-panel';
import { importFiles, watchDrops } from './view/import-dialogs';
import { createLayout, type MenuParts } from './view/layout';
import { mountMenu } from './view/menu';
import { cautionView, mistakesView, verdictOf } from './view/mistakes-panel';
import { note } from './view/parts';
import { createPlaytestPanel } from './view/playtest-panel';
import { createStorySide } from './view/story-side';
import { offerCells } from './view/table-dialogs';

const HINT = 'Type << for a macro. Put the cursor on an option to learn what it takes.';
const NOT_KEPT =
  'This browser cannot keep your work: its storage is full or blocked. Download it before you close the tab.';

function rescue(aside: Draft): void {
  const cause = `This browser has no room to keep "${titleOf(aside.text)}", the work that you replaced.`;
  openDialog(
    'Your earlier work was downloaded',
    note(`${cause} It is in ${downloadTwee(aside)}, which you can open here.`),
  );
}

/** Joins the editor, the running story, the findings and the storage. */
export function openWorkshop(body: HTMLElement, assets: Assets): void {
  const storage = openDraftStorage(rescue);
  const layout = createLayout(body);
  const { hiddenFrames, panels } = layout;
  let draft: Draft = storage.load('current') ?? { text: assets.starter, untouched: true };
  let reference: Reference | undefined;
  let latest = noFindings();
  let isKept = true;

  const editor = createEditor(layout.editor, {
    reference: () => reference,
    edited,
    replaced,
    moved,
    pasted,
    playHere,
    tune,
  });
  const storySide = createStorySide(layout, {
    playHere,
    restart,
    runAgain: () => runner.run(draft, focusAt(editor.cursor()), TIMEOUT_SECONDS.long),
  });
  const menu: MenuParts = {
    strings: (unused) => runner.strings(unused),
    assets,
    layout,
    editor,
    storage,
    draft: () => draft,
    findings: () => latest,
    load: (next) => (show(next), keep()),
    openPlaytest: () => playtest.open(),
  };
  const filesDragged = watchDrops((files) => void importFiles(files, menu));
  const player = createPlayer(layout.storyFrames, { ...storySide, restarted: restart, filesDragged });
  const arrivalFinder = createArrivalFinder({ assets, hiddenFrames }, arrivalsChanged);
  const arrivals: OddsParts['arrivals'] = () => arrivalFinder.known().found;
  const running = { assets, hiddenFrames, workers: openWorkers(assets.workerScript), arrivals };
  const runner = createDraftRunner({ ...running, player, changed, starting: storage.markStarting });
  const balance = createBalancePanel(panels.Balance, {
    ...running,
    arrivalFinder,
    editor,
    goToLine,
    draft: () => draft,
  });
  const flavor = createFlavorPanel(panels.Flavor, runner, goToLine);
  const playtest = createPlaytestPanel({
    ...running,
    layout,
    openPassage,
    play: playPage,
    finished: arrivalFinder.find,
    draft: () => draft,
  });

  function focusAt(offset: number): Focus {
    const passage = passageAt(draft.text, offset);
    const name = passage && isOrdinary(passage) ? passage.name : undefined;
    return { line: editor.lineAt(offset), passage: name, macro: macroAt(draft.text, offset) };
  }

  function adopt(next: Draft): void {
    draft = next;
    balance.interrupt('the text');
    playtest.edited();
    draw(layout.title, titleOf(draft.text));
  }

  function keep(): void {
    isKept = storage.save('current', draft);
    draw(layout.warning, !isKept && NOT_KEPT);
  }

  function edited(text: string, offset: number): void {
    adopt({ ...draft, text, untouched: false });
    keep();
    runner.edited(draft, focusAt(offset));
  }

  function forgetStory(): void {
    runner.forget();
    playtest.forget();
    arrivalFinder.forget();
  }

  function replaced(text: string): void {
    adopt({ ...draft, text, untouched: false });
    keep();
    forgetStory();
    runner.edited(draft, { line: 1 });
  }

  function show(next: Draft): void {
    editor.load(next.text);
    // The editor has its own line ends, and every offset is into its text.
    adopt({ ...next, text: editor.text() });
    forgetStory();
    runner.run(draft, { line: 1 });
    moved();
  }

  function moved(): void {
    const cursor = editor.cursor();
    const help = reference && helpAt(draft.text, cursor, reference);
    draw(layout.help, help ? helpView(help) : HINT);
    balance.follow(cursor);
    flavor.follow(passageAt(draft.text, cursor)?.name);
  }

  function pasted(text: string, selection: Omit<TextEdit, 'insert'>): boolean {
    if (!isCopiedTable(text)) return false;
    offerCells(text, selection, menu);
    return true;
  }

  function changed(findings: Findings, news: Partial<Findings>): void {
    latest = findings;
    if (news.lexicon) reference = { ...news.lexicon, manual: assets.manual };
    if (news.problems) editor.showProblems(news.problems);
    if (news.fights) editor.showFights(news.fights);
    layout.editor.toggleAttribute('data-unread', !findings.isRead);
    balance.show(findings);
    // The odds move on many times a second.
    if (Object.keys(news).every((part) => part === 'fights')) return;
    layout.showVerdict(verdictOf(findings), findings.problems.length);
    draw(panels.Mistakes, mistakesView(findings, goToLine));
    draw(layout.caution, cautionView(findings, showMistakes));
    storySide.show(findings);
    flavor.show(findings, news);
    if (news.lexicon) moved();
    if (news.lexicon) playtest.listPassages();
  }

  function arrivalsChanged(areOddsOld: boolean): void {
    balance.show(latest);
    if (!areOddsOld) return;
    balance.interrupt('how readers arrive');
    runner.reweigh();
  }

  function goToLine(line: number): void {
    layout.sectionTabs.select('Write');
    editor.goToLine(line);
  }

  function openPassage(name: string): void {
    const section = splitTwee(draft.text).find(({ passage }) => passage?.name === name);
    if (section) goToLine(editor.lineAt(section.from));
    else layout.announce(`The story has no passage "${name}".`);
  }

  function playPage(html: string): void {
    layout.sectionTabs.select('Play');
    runner.show(html);
  }

  function showMistakes(): void {
    layout.caution.closest('dialog')?.close();
    layout.sectionTabs.select('Check');
    layout.panelTabs.select('Mistakes');
    panels.Mistakes.focus();
  }

  function playHere(): void {
    const { passage } = focusAt(editor.cursor());
    if (!passage) layout.announce('The cursor is in a passage that readers are not shown, so this one starts again.');
    layout.sectionTabs.select('Play');
    runner.replay(draft, passage);
  }

  function restart(): void {
    player.forget();
    runner.replay(draft);
  }

  function tune(fight: number): void {
    layout.sectionTabs.select('Check');
    layout.panelTabs.select('Balance');
    balance.openOn(fight);
  }

  mountMenu(menu);
  storage.watch((newer) => isKept && show(newer));
  addEventListener('beforeunload', (event) => isKept || draft.untouched || event.preventDefault());
  // A page that a story has frozen never gets here. A story that is paused stays paused on the next visit.
  addEventListener('pagehide', () => storage.markStarting(runner.isPaused()));
  const froze = storage.wasLeftStarting();
  show(draft);
  if (froze) runner.pause();
}
