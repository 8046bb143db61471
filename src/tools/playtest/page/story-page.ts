/** A story's page, as a run reads it and waits on it. */
import type { Catalog } from '../../../play/catalog';
import { answerFinder } from './answers';
import { controlsOf, hasClass, labelOf, type Control } from './controls';
import { fillingsFor, isField, isTyped, nameOfField } from './fields';
import { controlsOfThePage, operate } from './gestures';
import type { Journal } from '../journal';
import { Listeners, TYPING } from './listeners';
import type { Luck } from '../players/luck';
import { errorNoter, linesIn } from './read-page';
import { takeShortcuts } from './shortcuts';
import { eyesOn, sightOf, type Glance } from './sight';
import { Standstill } from './standstill';
import { survey, type Survey } from './survey';
import { UnseenPlay } from '../players/unseen-play';
import { watchPage, type PageWindow, type StoryNames, type WatchedPage } from './watch-page';

/** What differs between a page in Node and one in a browser. */
export interface Surroundings {
  /** Lets promises and loading go on. */
  breathe(): Promise<void>;
  /** Says that the run is alive, at which beat, and where. */
  pulse(beat: number, passage: string): void;
  /** Rules to think with, in place of the page's own copies. */
  builtIn?: Catalog;
}

/** All in ms on the page's clock. */
const TIME = { moment: 100, slice: 1000, beforeRelease: 3000, toStart: 30_000, longestWait: 120_000 };
const SUGARCUBES_DIALOGS = ['saves', 'settings', 'restart', 'share', 'jumpto'];
const MOST_REDIRECTS = 300;

const hasModules = (document: Document): boolean => !!document.querySelector('script[type="module"]');

export class StoryPage {
  unseen?: UnseenPlay;
  private readonly watched: WatchedPage;
  private noteErrors?: (root: ParentNode) => void;
  private readonly listeners: Listeners;
  private readonly eyes: () => Glance;
  private standstill?: Standstill;
  private answersFor: (box: Element) => string[] = () => [];
  private filled = new WeakSet<Element>();
  /** What has been worked out since the page last changed. */
  private seen: { glance?: Glance; survey?: Survey; controls?: Control[] } = {};
  private shown = { visit: 0, lines: new Set<string>() };

  /** Make it before any of the page's scripts run. */
  constructor(
    readonly window: PageWindow,
    private readonly journal: Journal,
    private readonly surroundings: Surroundings,
    /** Says that the run is alive. */
    private readonly pulse: () => void,
  ) {
    const { document } = window;
    this.listeners = new Listeners(window, () => journal.run.visits.length > 0);
    this.eyes = eyesOn(document);
    this.watched = watchPage(window, journal, (names) => {
      takeShortcuts(window, names);
      this.listeners.jQuery = names.jQuery;
      this.standstill = new Standstill(names);
      this.answersFor = answerFinder(names, document);
      const app = names.setup.haymaker?.tools?.app;
      if (app) this.listeners.forgetOne(document, 'keydown');
      if (app) this.unseen = new UnseenPlay(app, names, document, journal, surroundings.builtIn);
      this.noteErrors = errorNoter(names, journal);
      names.jQuery(document).on(':passageinit', pulse);
      // A passage may lead on before anyone reads it.
      names.jQuery(document).on(':passagerender', ({ content }) => this.noteErrors?.(content));
    });
  }

  get names(): StoryNames {
    const { names } = this.watched;
    if (!names) throw new Error('The story has not started.');
    return names;
  }

  async pass(ms: number): Promise<void> {
    await this.surroundings.breathe();
    // A long wait on a busy page is no sign that the story has frozen.
    for (let left = ms; left > 0; left -= TIME.slice) {
      if (left < ms) this.pulse();
      await this.watched.tick(Math.min(left, TIME.slice));
    }
    await this.surroundings.breathe();
    this.seen = {};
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
    const data = this.watched.names?.readsData ? null : document.querySelector('tw-storydata');
    data?.replaceWith(...data.querySelectorAll('script,style'));
    // jsdom does not run these.
    this.journal.lacksScript ||= !('noModule' in this.window.HTMLScriptElement.prototype) && hasModules(document);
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
    const { journal, window } = this;
    const visit = journal.run.visits.length;
    const known = visit === this.shown.visit ? this.shown.lines : new Set<string>();
    const selector = `.passage:not(.passage-out)${this.names.Dialog.isOpen() ? ',#ui-dialog-body' : ''}`;
    const lines = [...window.document.querySelectorAll(selector)].flatMap((part) =>
      linesIn(part, sightOf(this.glance)),
    );
    for (const text of lines) if (!known.has(text)) journal.tell({ type: 'text', text });
    this.shown = { visit, lines: new Set(lines) };
  }

  isTiming(): boolean {
    return this.watched.isTiming() || this.names.jQuery.timers.length > 0;
  }

  hasTimers(): boolean {
    return this.watched.hasTimers();
  }

  /** Lets time pass until the page has moved on, offers something else, or has nothing more to come. Gives how long. */
  async wait(): Promise<number> {
    const { visits } = this.journal.run;
    const offered = (): string => JSON.stringify([visits.length, ...this.controls().map(({ label }) => label)]);
    const before = offered();
    let waited = 0;
    while (waited < TIME.longestWait && this.isTiming() && offered() === before) {
      const ms = Math.max(TIME.moment, Math.round(waited / 4));
      this.pulse();
      await this.pass(ms);
      waited += ms;
    }
    return waited;
  }

  private get glance(): Glance {
    return (this.seen.glance ??= this.eyes());
  }

  /** An open dialog covers all else. Of one of SugarCube's own, only the way out is used. */
  private get survey(): Survey {
    if (this.seen.survey) return this.seen.survey;
    const { document } = this.window;
    const body = this.names.Dialog.isOpen() ? document.getElementById('ui-dialog-body') : null;
    const isInterface = body && SUGARCUBES_DIALOGS.some((name) => hasClass(body, name));
    const found = isInterface
      ? { pressable: [], fields: [], drawings: [] }
      : survey(body ?? document.body, this.glance, this.listeners);
    if (isInterface) this.journal.unpressed(labelOf(document.getElementById('ui-dialog-title') ?? body), 'interface');
    // Where the story hides the button, a click beside the dialog closes it.
    const exits = body ? ['ui-dialog-close', 'ui-overlay'].flatMap((id) => document.getElementById(id) ?? []) : [];
    const exit = exits.find((each) => sightOf(this.glance)(each) && hasClass(each, 'ui-close'));
    for (const drawing of found.drawings) this.journal.unpressed(labelOf(drawing), 'canvas');
    return (this.seen.survey = { ...found, pressable: [...found.pressable, ...(exit ? [exit] : [])] });
  }

  controls(): Control[] {
    const { pressable, fields } = this.survey;
    const takesEnter = (box: Element): boolean =>
      isField(box) &&
      box.localName === 'input' &&
      isTyped(box) &&
      TYPING.some((name) => this.listeners.hears(box, [name]));
    const entered = (control: Control): Control =>
      isField(control.element) && isTyped(control.element)
        ? { ...control, key: 'Enter', label: `Enter, in ${nameOfField(control.element)}` }
        : control;
    const elements = [...pressable, ...fields.filter(takesEnter)];
    return (this.seen.controls ??= controlsOf(elements, this.names, this.journal, !!this.standstill?.isAside).map(
      entered,
    ));
  }

  /** The controls, less those that have been shown to do nothing here. */
  worthTrying(): Control[] {
    const { standstill, window, listeners } = this;
    standstill?.at(this.journal.run.visits.length);
    const guesses = (): Control[] => (this.unseen?.fight() ? [] : controlsOfThePage(window, listeners));
    return standstill?.worthTrying(this.controls(), guesses) ?? [];
  }

  operate(control: Control): void {
    operate(control, this.window, this.listeners);
  }

  /** Call it once the page has settled after a press, with the number of the visit in which that was made. */
  learnFrom(control: Control, visit: number): void {
    const { visits } = this.journal.run;
    if (visit !== visits.length)
      return this.standstill?.left(control, visits[visit - 1].passage, () => this.controls());
    // It may be the form that is wrong.
    const isStuck = this.standstill?.stayed(control, this.controls());
    if (isStuck || this.survey.fields.some((box) => this.answersFor(box).length)) this.filled = new WeakSet();
  }

  /** A box that wants an answer which was never found. */
  riddle(): string | undefined {
    const box = this.survey.fields.filter(isField).find(isTyped);
    return box && this.controls().length > 1 ? nameOfField(box) : undefined;
  }

  isInReach(element: Element): boolean {
    const isCovered = this.names.Dialog.isOpen() && !element.closest('#ui-dialog');
    return !isCovered && !element.closest('.passage-out') && sightOf(this.glance)(element);
  }

  /** Fills in each field that has come since the last time. Says whether there was one. */
  fillFields(luck: Luck): boolean {
    const { window, journal, filled } = this;
    const fields = this.survey.fields.filter((field) => !filled.has(field));
    for (const field of fields) filled.add(field);
    const fillings = fillingsFor(window, fields.filter(isField), luck, journal, this.answersFor);
    for (const fill of fillings) fill();
    return fillings.length > 0;
  }
}
