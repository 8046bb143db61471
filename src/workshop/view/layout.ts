import { h, patch, view, type Child } from '../../view/dom';
import { createTabs, type Tabs } from './tabs';

type Side = 'Write' | 'Play' | 'Check';
type Panel = 'Mistakes' | 'Balance' | 'Flavor';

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
  stage: HTMLElement;
  /** Over the story. */
  curtain: HTMLElement;
  hiddenFrames: HTMLElement;
  panels: Record<Panel, HTMLElement>;
  /** Tabs only on a narrow screen. */
  sides: Tabs<Side>;
  dock: Tabs<Panel>;
  showVerdict(verdict: string, problems: number): void;
  /** Shows a message for a while. */
  announce(message: string): void;
}

const MESSAGE_MS = 6000;

export function createLayout(body: HTMLElement): Layout {
  const box = (name: string, role?: string): HTMLElement => h('div', { class: name, role });
  const panel = (name: Panel): HTMLElement =>
    h('div', { class: 'panel', role: 'tabpanel', 'aria-label': name, tabindex: 0 });
  const side = (name: string, label: string, ...children: Child[]): HTMLElement =>
    h('section', { class: name, 'aria-label': label }, children);
  const parts = {
    title: h('p', { class: 'story-title' }),
    menu: box('menu'),
    warning: box('warning', 'alert'),
    caution: box('caution', 'status'),
    editor: box('editor'),
    help: h('p', { class: 'help' }),
    storyBar: box('bar'),
    stage: box('stage'),
    curtain: box('curtain', 'status'),
    hiddenFrames: h('div', { class: 'backstage', inert: true }),
    panels: { Mistakes: panel('Mistakes'), Balance: panel('Balance'), Flavor: panel('Flavor') },
  };
  const [verdict, message] = [box('verdict', 'status'), box('message', 'status')];
  const dock = createTabs('Findings', parts.panels);
  const sections = {
    Write: side('write', 'Write', parts.editor, parts.help),
    Play: side('play', 'Play', parts.storyBar, parts.curtain, parts.stage),
    Check: side('check', 'Check', h('div', { class: 'bar' }, dock.list, verdict), Object.values(parts.panels)),
  };
  const sides = createTabs('Views', sections);
  body.append(
    h('header', {}, h('h1', {}, 'Haymaker ', h('span', {}, 'workshop')), parts.title, parts.menu, parts.warning),
    h('main', {}, h('div', { class: 'sides' }, sides.list), sections.Write, sections.Check, sections.Play, message),
    parts.hiddenFrames,
  );

  let hiding: ReturnType<typeof setTimeout> | undefined;
  return {
    ...parts,
    sides,
    dock,
    showVerdict(text, problems) {
      patch(verdict, text);
      const count = problems > 0 && [' ', view('span', { class: 'count' }, problems)];
      patch(dock.tabs.Mistakes, 'Mistakes', count);
      patch(sides.tabs.Check, 'Check', count);
    },
    announce(text) {
      clearTimeout(hiding);
      patch(message, text);
      hiding = setTimeout(() => patch(message), MESSAGE_MS);
    },
  };
}
