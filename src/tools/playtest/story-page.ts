/** A story's page, as a run reads it and waits on it. */
import type { Catalog } from '../../play/catalog';
import { controlsIn, reachableIn, type Control } from './controls';
import { FIELDS, fillingsFor, isField } from './fields';
import type { Journal } from './journal';
import type { Luck } from './luck';
import { errorNoter, linesIn } from './read-page';
import type { Sight } from './sight';
import { takeShortcuts } from './shortcuts';
import { UnseenPlay } from './unseen-play';
import { watchPage, type PageWindow, type StoryNames, type WatchedPage } from './watch-page';

/** What differs between a page in Node and one in a browser. */
export interface Surroundings {
  sight: Sight;
  /** Lets promises and loading go on. */
  breathe(): Promise<void>;
  /** Says that the run is alive, at which beat, and where. */
  pulse(beat: number, passage: string): void;
  /** Rules to think with, in place of the page's own copies. */
  builtIn?: Catalog;
}

/** All in ms on the page's clock. */
const TIME = { moment: 100, beforeRelease: 3000, toStart: 30_000, longestWait: 120_000 };
const MOST_REDIRECTS = 300;

export class StoryPage {
  unseen?: UnseenPlay;
  private readonly watched: WatchedPage;
  private noteErrors?: (root: ParentNode) => void;
  private readonly filled = new WeakSet<Element>();
  private shown = { visit: 0, lines: new Set<string>() };

  /** Make it before any of the page's scripts run. */
  constructor(
    readonly window: PageWindow,
    private readonly journal: Journal,
    private readonly surroundings: Surroundings,
    onVisit: () => void,
  ) {
    const { document } = window;
    this.watched = watchPage(window, journal, (names) => {
      takeShortcuts(window, names);
      const app = names.setup.haymaker?.tools?.app;
      if (app) this.unseen = new UnseenPlay(app, names, document, journal, surroundings.builtIn);
      this.noteErrors = errorNoter(names, journal);
      names.jQuery(document).on(':passageinit', onVisit);
      // A passage may lead on before anyone reads it.
      names.jQuery(document).on(':passagerender', ({ content }) => this.noteErrors?.(content));
    });
  }

  get names(): StoryNames {
    const { names } = this.watched;
    if (!names) throw new Error('The story has not started.');
    return names;
  }

  private async pass(ms: number): Promise<void> {
    await this.surroundings.breathe();
    this.watched.tick(ms);
    await this.surroundings.breathe();
  }

  /** False if no passage comes. */
  async start(): Promise<boolean> {
    const { document } = this.window;
    while (document.readyState !== 'complete') await this.surroundings.breathe();
    for (let waited = 0; waited < TIME.toStart; waited += TIME.moment) {
      await this.pass(TIME.moment);
      if (this.journal.run.visits.length && !document.documentElement.hasAttribute('data-init')) break;
      // What a story still holds its loading screen for will not come. The first lock is SugarCube's own.
      const screen = waited >= TIME.beforeRelease ? this.watched.names?.LoadScreen : undefined;
      for (let id = screen?.lock() ?? 0; id > 1; id--) screen?.unlock(id);
    }
    // Each search of the page would go through every passage.
    document.querySelector('tw-storydata')?.remove();
    return this.journal.run.visits.length > 0;
  }

  /** Gives the page a moment after a press, and more for as long as one passage leads on to the next. */
  async settle(): Promise<void> {
    const { journal } = this;
    const { visits } = journal.run;
    const first = visits.length;
    for (let seen = -1; seen < visits.length && !journal.end;) {
      seen = visits.length;
      await this.pass(TIME.moment);
      if (visits.length - first > MOST_REDIRECTS) journal.giveUp('redirects');
    }
    if (journal.order.tells) this.tellNewText();
  }

  /** Notes the errors that have come since the passage was drawn. */
  look(): void {
    this.noteErrors?.(this.window.document.body);
  }

  private tellNewText(): void {
    const { journal, window, surroundings } = this;
    const visit = journal.run.visits.length;
    const known = visit === this.shown.visit ? this.shown.lines : new Set<string>();
    const selector = `.passage:not(.passage-out)${this.names.Dialog.isOpen() ? ',#ui-dialog-body' : ''}`;
    const lines = [...window.document.querySelectorAll(selector)].flatMap((part) => linesIn(part, surroundings.sight));
    for (const text of lines) if (!known.has(text)) journal.tell({ type: 'text', text });
    this.shown = { visit, lines: new Set(lines) };
  }

  isTiming(): boolean {
    return this.watched.isTiming();
  }

  /** Lets time pass until the page has moved on, offers something else, or has nothing more to come. Gives how long. */
  async wait(): Promise<number> {
    const { visits } = this.journal.run;
    const offered = (): string => JSON.stringify([visits.length, ...this.controls().map(({ label }) => label)]);
    const before = offered();
    let waited = 0;
    while (waited < TIME.longestWait && this.isTiming() && offered() === before) {
      const ms = Math.max(TIME.moment, Math.round(waited / 4));
      await this.pass(ms);
      waited += ms;
    }
    return waited;
  }

  controls(): Control[] {
    return controlsIn(this.window, this.names, this.surroundings.sight, this.journal);
  }

  isInReach(element: Element): boolean {
    const isCovered = this.names.Dialog.isOpen() && !element.closest('#ui-dialog');
    return !isCovered && !element.closest('.passage-out') && this.surroundings.sight(element);
  }

  /** Fills in each field that has come since the last time. Says whether there was one. */
  fillFields(luck: Luck): boolean {
    const { window, names, surroundings, journal, filled } = this;
    const fields = reachableIn(window, names, surroundings.sight, FIELDS).filter((field) => !filled.has(field));
    for (const field of fields) filled.add(field);
    const fillings = fillingsFor(window, fields.filter(isField), luck, journal);
    for (const fill of fillings) fill();
    return fillings.length > 0;
  }
}
