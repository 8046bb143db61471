/** What the screens share: a frame that is kept up to date, and a line that says what each press did. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { messageOf } from '../../../kernel/mistake';
import { sayLike, startSentence, type Say } from '../../../kernel/words';
import type { App } from '../../../play/app';
import type { Call } from '../../../play/call';
import type { MacroPlace } from '../../../play/outlet';
import { whileReading } from '../../../play/reading';
import { closestTo, draw, makeElement, setAttributes } from '../../../view/dom';
import { measureContrast } from '../../../view/fitting/contrast';
import { makeSheet } from '../../../view/sheet';
import { holdingSteady } from './steady';

/** Long enough for a screen reader to have found a live region that has just been put on the page. */
const SETTLE_MS = 150;

/** Where the reader is in a long list. */
interface ListPlace {
  page: number;
  search: string;
}

export interface Screen {
  app: App;
  prose: boolean;
  /** Starts the ids of its elements. */
  id: string;
  /** What the reader has turned to. None of it is saved. */
  lists: Record<string, ListPlace | undefined>;
  member?: string;
  /** One of the screens' own words. */
  say: App['say'];
  /** Runs what a button does, and tells the reader what that returns. */
  press(step: () => string | undefined): void;
  redraw(): void;
}

export interface Content {
  title?: string;
  body: ComponentChildren;
  /** It stays in view, beside what the last press did. */
  money?: string;
}

interface Frame {
  root: HTMLElement;
  screen: Screen;
  contentOf(screen: Screen): Content;
}

interface Screens {
  made: number;
  /** Only the latest press on the page is told of, until the reader moves on. */
  news?: { root: HTMLElement; text: string; count: number; visit: object | null; repaint(): void };
  told: number;
  /** By macro, the one in the sidebar that the reader has used. Each act runs the sidebar again, which takes it up. */
  inSidebar: Map<string, Frame>;
}

const screensIn = new WeakMap<App, Screens>();

/** Its colours are not known until it is on the page. */
function matchPageOnceShown(root: HTMLElement): void {
  if (typeof ResizeObserver === 'undefined') return;
  new ResizeObserver((_, observer) => {
    if (!root.offsetWidth) return;
    setAttributes(root, measureContrast(root));
    observer.disconnect();
  }).observe(root);
}

function makeFrame(
  app: App,
  all: Screens,
  [name, macro]: string[],
  prose: boolean,
  contentOf: (screen: Screen) => Content,
): Frame {
  const root = makeSheet(name);
  root.classList.add('hm-screen');
  setAttributes(root, { 'data-look': prose ? 'prose' : 'panel', 'aria-live': 'off' });
  const isInSidebar = (): boolean => !root.closest('.passage,dialog,[role=dialog]');
  let content: Content;
  let pressed: HTMLElement | null = null;

  function newsLine(): VNode {
    const { news } = all;
    const isOurs = news?.root === root && news.visit === app.host.currentVisit();
    // With a new key the same words are announced again.
    return (
      <p key="news" role="status">
        {isOurs && <span key={news.count}>{startSentence(news.text)}</span>}
      </p>
    );
  }

  const paint = (): void =>
    draw(root, [
      content.title && <h2 tabindex={-1}>{content.title}</h2>,
      <div key="bar" class="hm-foot">
        {content.money && <b class="hm-money">{screen.say('purse', { money: content.money })}</b>}
        {newsLine()}
      </div>,
      content.body,
    ]);

  function tell(text: string): void {
    all.news = { root, text, count: all.told++, visit: app.host.currentVisit(), repaint: paint };
    paint();
  }

  function attempt(step: () => string | undefined): void {
    let text: string | undefined;
    const { news } = all;
    all.news = undefined;
    news?.repaint();
    try {
      text = step();
    } catch (error) {
      text = messageOf(error);
      app.host.report('error', `Haymaker: ${text}`);
    }
    if (text && isInSidebar()) setTimeout(tell, SETTLE_MS, text);
    else if (text) tell(text);
  }

  const screen: Screen = {
    app,
    prose,
    id: `hm-screen-${all.made++}`,
    lists: {},
    say: sayLike(app.say, (key, values) => app.say(`adventure.ui.${key}`, values)),
    press(step) {
      if (!root.isConnected || root.closest('.passage-out')) return;
      if (pressed) holdingSteady(root, pressed, () => attempt(step));
      else attempt(step);
      pressed = null;
    },
    redraw() {
      content = whileReading(app, () => frame.contentOf(screen));
      paint();
    },
  };

  const frame: Frame = { root, screen, contentOf };

  // Safari gives a button no focus at a click, so the focus cannot say which was pressed.
  root.addEventListener(
    'click',
    (event) => {
      pressed = closestTo(event, 'button');
      if (isInSidebar()) all.inSidebar.set(macro, frame);
    },
    true,
  );
  matchPageOnceShown(root);
  return frame;
}

/** A bare link, since StoryMenu keeps nothing else. */
function dialogLink(
  { host }: App,
  place: MacroPlace,
  { link: given, name }: Call['options'],
  newFrame: () => Frame,
): HTMLElement {
  const label = String(given);
  const link = makeElement('a', { href: '#', class: 'link-internal', 'aria-haspopup': 'dialog' }, label);
  link.addEventListener('click', (event) => {
    event.preventDefault();
    const { root, screen } = newFrame();
    place.keepDrawn(root, screen.redraw);
    root.toggleAttribute('data-titled', !name);
    host.showInDialog(label, root);
  });
  return link;
}

/** Shows a frame with the class `haymaker-NAME`. */
export function showScreen(
  app: App,
  place: MacroPlace,
  name: string,
  call: Call,
  contentOf: (screen: Screen) => Content,
): void {
  if (app.unseen) return place.append(app.unseen.screen(name, call));
  const { options } = call;
  const all = screensIn.get(app) ?? { made: 0, told: 0, inSidebar: new Map<string, Frame>() };
  screensIn.set(app, all);
  const macro = JSON.stringify([name, options]);
  const newFrame = (): Frame => makeFrame(app, all, [name, macro], options.look === 'prose', contentOf);
  if (options.link) return place.append(dialogLink(app, place, options, newFrame));
  const earlier = all.inSidebar.get(macro);
  const { root, screen } = earlier && !earlier.root.isConnected ? Object.assign(earlier, { contentOf }) : newFrame();
  // A passage may yet change what it shows, and has it drawn when it ends.
  let waits = app.host.isDrawing();
  place.keepDrawn(root, () => waits || screen.redraw());
  waits = false;
  // A passage is drawn apart from the page, and the sidebar in place.
  if (root === earlier?.root && !root.isConnected) all.inSidebar.delete(macro);
}

/** "a, b, c". */
export const commaList = (say: Say, items: string[]): string => say.list(items, 'comma', say.own('adventure.ui.comma'));
