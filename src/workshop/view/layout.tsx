import { h } from 'preact';
import { required } from '../../kernel/mistake';
import { draw, makeElement } from '../../view/dom';
import type { Assets } from '../assets';
import type { Draft } from '../draft/draft';
import type { DraftStorage } from '../draft/draft-storage';
import type { Editor } from '../editor/editor';
import type { Findings } from '../running/findings';
import { button } from './parts';
import { createTabs, panelId, type Tabs } from './tabs';

type Section = 'Write' | 'Play' | 'Check' | 'Playtest';
type Panel = 'Mistakes' | 'Balance' | 'Flavor';

interface PlaytestLayout {
  bar: HTMLElement;
  /** Holds the next two. */
  scroller: HTMLElement;
  settings: HTMLElement;
  /** For the report, and a run. */
  pages: HTMLElement;
  open(): void;
  isShown(): boolean;
  /** From 0 to 1, while one is under way. */
  showProgress(done?: number): void;
}

/** The page's fixed parts, for others to fill. */
export interface Layout {
  title: HTMLElement;
  menu: HTMLElement;
  /** For what stays wrong until it is mended, such as work that cannot be kept. */
  warning: HTMLElement;
  /** The state of the check, for the dialog from which work is taken out. */
  caution: HTMLElement;
  editor: HTMLElement;
  help: HTMLElement;
  storyBar: HTMLElement;
  storyFrames: HTMLElement;
  /** Over the story. */
  storyNotice: HTMLElement;
  hiddenFrames: HTMLElement;
  panels: Record<Panel, HTMLElement>;
  playtest: PlaytestLayout;
  /** Tabs only on a narrow screen. On a wide one, Play and Playtest take turns beside the text. */
  sectionTabs: Tabs<Section>;
  panelTabs: Tabs<Panel>;
  showVerdict(verdict: string, problems: number): void;
  /** Shows a message for a while. */
  announce(message: string): void;
}

/** What the menu and its dialogs work with. */
export interface MenuParts {
  assets: Assets;
  layout: Layout;
  editor: Editor;
  storage: DraftStorage;
  draft(): Draft;
  findings(): Findings;
  strings(unused: string[]): Promise<string> | undefined;
  load(draft: Draft): void;
  openPlaytest(): void;
}

const PANELS: Panel[] = ['Mistakes', 'Balance', 'Flavor'];
const MESSAGE_MS = 6000;

export function createLayout(body: HTMLElement): Layout {
  // Preact would remove the page's scripts from the body.
  const page = makeElement('div', {}, [
    <header>
      <h1>
        Haymaker <span>workshop</span>
      </h1>
      <p class="story-title" />
      <div class="menu" />
      <div class="warning" role="alert" />
    </header>,
    <main>
      <div class="sides">
        <div role="tablist" aria-label="Views" />
      </div>
      <section id={panelId('Write')} class="write" aria-label="Write">
        <div class="editor" />
        <p class="help" />
      </section>
      <section id={panelId('Check')} class="check" aria-label="Check">
        <div class="bar">
          <div role="tablist" aria-label="Findings" />
          <div class="verdict" role="status" />
        </div>
        {PANELS.map((name) => (
          <div id={panelId(name)} class="panel" role="tabpanel" aria-label={name} tabindex={0} />
        ))}
      </section>
      <section id={panelId('Play')} class="play" aria-label="Play">
        <div class="bar" />
        <div class="story-notice" role="status" />
        <div class="story-frames" />
      </section>
      <section id={panelId('Playtest')} class="playtest" aria-label="Playtest">
        <div class="bar">
          <h2>Playtest</h2>
          {button('Back to the story', backToStory)}
        </div>
        <div class="playtest-bar" />
        <div class="playtest-scroller" role="group" aria-label="Settings and report" tabindex={0}>
          <div class="playtest-settings" />
          <div class="playtest-pages" />
        </div>
      </section>
      <div class="message" role="status" />
    </main>,
    <div class="hidden-frames" inert />,
  ]);
  body.append(...page.children);
  const part = (selector: string): HTMLElement => required(body.querySelector<HTMLElement>(selector));
  const panel = (name: string): HTMLElement => part(`#${panelId(name)}`);
  const sectionTabs = createTabs(part('.sides > *'), ['Write', 'Play', 'Check', 'Playtest'], panel, (name) => {
    if (name === 'Play' || name === 'Playtest') part('main').dataset.side = name;
  });
  const panelTabs = createTabs(part('.check [role=tablist]'), PANELS, panel);
  let hiding: ReturnType<typeof setTimeout> | undefined;

  function backToStory(): void {
    sectionTabs.select('Play');
    part('.play button').focus();
  }

  return {
    title: part('.story-title'),
    menu: part('.menu'),
    warning: part('.warning'),
    caution: makeElement('div', { class: 'caution', role: 'status' }),
    editor: part('.editor'),
    help: part('.help'),
    storyBar: part('.play > .bar'),
    storyFrames: part('.story-frames'),
    storyNotice: part('.story-notice'),
    hiddenFrames: part('.hidden-frames'),
    panels: { Mistakes: panel('Mistakes'), Balance: panel('Balance'), Flavor: panel('Flavor') },
    playtest: {
      bar: part('.playtest-bar'),
      scroller: part('.playtest-scroller'),
      settings: part('.playtest-settings'),
      pages: part('.playtest-pages'),
      open() {
        sectionTabs.select('Playtest');
        part('.playtest .primary').focus();
      },
      isShown: () => getComputedStyle(panel('Playtest')).visibility === 'visible',
      showProgress(done = 0) {
        for (const way of body.querySelectorAll<HTMLElement>(`[aria-controls=${panelId('Playtest')}]`))
          way.style.setProperty('--playtested', String(done));
      },
    },
    sectionTabs,
    panelTabs,
    showVerdict(text, problems) {
      draw(part('.verdict'), text);
      panelTabs.showCount('Mistakes', problems);
      sectionTabs.showCount('Check', problems);
    },
    announce(text) {
      clearTimeout(hiding);
      draw(part('.message'), text);
      hiding = setTimeout(() => draw(part('.message')), MESSAGE_MS);
    },
  };
}
