/** Walks a story at random, and after each step compares what the reader has with what their twin has. This runs in the browser. */
import { savesOf } from '../saves';
import { IN_PASSAGE, openTab, pause, type Control, type Press, type Tab } from './tab';
import { openTwin, START_LUCK, type Path } from './twin';

export interface WalkOptions {
  seed: number;
  steps: number;
  /** The story loads its own autosave as it opens, and then does what this link in its sidebar does. */
  reopensAt?: string;
  /** How the story's link starts that resumes a game with no question. */
  resumesBy?: string;
  /** Links that are never taken. */
  avoid?: string;
  /** A word that only the lines of a topic have. */
  topicWord?: string;
  /** The sidebar's link to a dialog of an adventure. Every press of such a story is the pack's, so none may be forgotten. */
  dialog?: string;
}

/** What a visit held on arrival, and what it holds after the presses that stayed in it. */
interface Visit {
  arrival: Path;
  latest: Path;
}

const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** Forms are compared apart, since a half-filled one outlasts Back. */
const isSameGame = (first, second) => isSame({ ...first, answers: undefined }, { ...second, answers: undefined });

function differences(has, twin, place = ''): string[] {
  if (isSame(has, twin)) return [];
  if (!has || !twin || typeof has !== 'object' || typeof twin !== 'object')
    return [`${place}: ${JSON.stringify(has)?.slice(0, 200)}, but the twin has ${JSON.stringify(twin)?.slice(0, 200)}`];
  return Object.keys({ ...has, ...twin }).flatMap((name) => differences(has[name], twin[name], `${place}.${name}`));
}

function randomFrom(seed: number) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    let word = (state = (state + 0x9e3779b9) | 0);
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return ((word ^ (word >>> 16)) >>> 0) / 2 ** 32;
  };
}

const twins = new Map<string, ReturnType<typeof openTwin>>();

/** Gives a count of each thing that the walk met. It throws at the first difference, with the steps that led there. */
export async function walk(html: string, { seed, steps, reopensAt, resumesBy, avoid, topicWord, dialog }: WalkOptions) {
  if (!twins.has(html)) twins.set(html, openTwin(html));
  const twin = await twins.get(html)!;
  // A frame that has been removed writes its last words a moment later.
  await new Promise((resolve) => setTimeout(resolve));
  localStorage.clear();
  sessionStorage.clear();
  const random = randomFrom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const met: Record<string, number> = {};
  const note = (thing: string) => void (met[thing] = (met[thing] ?? 0) + 1);
  const trail: string[] = [];

  let tab: Tab = await openTab(html, START_LUCK);
  await tab.settle();
  /** By turn, since SugarCube forgets the oldest. */
  let visits: Visit[] = [{ arrival: twin.start, latest: twin.start }];
  const everyPath: Path[] = [];
  let slot: Visit[] | undefined;
  let isMuted = false;
  const here = () => visits[tab.State.turns - 1];
  const undoneHere = () =>
    Object.keys(tab.saved().undone ?? {}).some((key) => JSON.parse(key)[0] === tab.State.passage);

  /** Only a tournament or the players' words may come back, with all that one earlier path had and nothing else. */
  function resumedPath(): Path | undefined {
    const view = tab.view();
    const mayComeBack = view.saved?.tournament || view.fight?.words;
    const path = mayComeBack ? everyPath.findLast((each) => isSameGame(each.view, view)) : undefined;
    if (path) note('a game offered back');
    return path;
  }

  /** Returns whether the reader took it up again. The twin never meets this question. */
  async function answerOffer() {
    const isOffered = undoneHere() && !tab.action('go-back');
    const [resume, decline] = [
      tab.action('resume') ?? tab.action('reopen'),
      tab.action('anew') ?? tab.action('discard'),
    ];
    const answer = isOffered && decline && (resume && random() < 0.6 ? resume : decline);
    if (!answer) return false;
    trail.push(`(${answer.textContent})`);
    answer.click();
    await tab.settle();
    return answer === resume;
  }

  /** Notes a press that has been made, which began on turn `turns`. */
  async function pressed(press: Press, turns: number, hadFuture: boolean) {
    const isResumed = (await answerOffer()) || (resumesBy && press.controls[0][0].startsWith(resumesBy));
    const before = visits[turns - 1].latest;
    let path = await twin.after(before, press);
    const view = tab.view();
    if (isResumed && !isSameGame(view, path.view)) path = resumedPath() ?? path;
    else if (hadFuture && !isSame(view.answers, path.view.answers)) path = await withDrafts(before, press, path);
    everyPath.push(path);
    const stays = tab.State.turns === turns;
    visits = visits.slice(0, tab.State.turns + tab.State.size - tab.State.length);
    visits[tab.State.turns - 1] = { arrival: stays ? here().arrival : path, latest: path };
  }

  /** A half-filled form outlasts Back, but only as it was at some time. */
  async function withDrafts(before: Path, press: Press, path: Path) {
    const back = Object.entries(tab.view().answers ?? {}).filter(
      ([key, draft]) =>
        !key.includes('skillcheck') &&
        !isSame(draft, path.view.answers?.[key]) &&
        everyPath.some(({ view }) => isSame(view.answers?.[key], draft)),
    );
    note('a form brought back');
    const answers = { ...before.view.answers, ...Object.fromEntries(back) };
    return twin.after(before, { ...press, drafts: { version: tab.saved().version, answers } });
  }

  /** `first` has been pressed already. */
  async function press(kind: string, element: Element, first: Control[] = []) {
    const typed = /narration|form/.test(kind) ? `Words ${trail.length}` : undefined;
    const made = { controls: [tab.controlOf(element)], luck: random(), typed };
    const controls = [...first, ...made.controls];
    const { turns, size, length } = tab.State;
    trail.push(controls.map(([name]) => `"${name}"`).join(' + '));
    await tab.press(made);
    note(kind === 'link' && tab.State.turns === turns ? 'link that stays' : kind);
    await pressed({ ...made, controls }, turns, size > length);
  }

  /** An aim or a power is forgotten by a reload, so it is one press with the move that follows it. */
  function move() {
    const isTurn = (element) => element.matches('.haymaker-choices *');
    const rare = (element) => element.matches('[data-action="give-up"], [data-action="stop"]');
    const usual = tab.moves().filter((each) => !rare(each));
    const element = pick(random() < 0.1 || !usual.length ? tab.moves() : usual);
    if (!isTurn(element)) return press(element.dataset.action, element);
    const kind = `turn of ${tab.saved().fight.rules}`;
    const aim = random() < 0.3 && pick(tab.aims());
    if (!aim) return press(kind, element);
    const control = tab.controlOf(aim);
    aim.click();
    return press(kind, pick(tab.moves().filter(isTurn)), [control]);
  }

  /** Opening the dialog is one press with the act in it. */
  function act(place: 'passage' | 'sidebar' | 'dialog') {
    const opener: Control[] = place === 'dialog' ? [[dialog!, 0]] : [];
    if (opener.length) tab.find(opener[0]).click();
    const acts = tab.acts({ passage: IN_PASSAGE, sidebar: '#story-caption', dialog: '#ui-dialog-body' }[place]);
    if (!acts.length) return tab.window.SugarCube.Dialog.close();
    // By kind first, or the many wares would crowd out the rest.
    const kind = pick([...new Set(acts.map((each) => each.dataset.action))]);
    note(`act in a ${place}`);
    return press(kind, pick(acts.filter((each) => each.dataset.action === kind)), opener);
  }

  /** After Back, a reader often goes the same way again. */
  function follow(links: Element[]) {
    const [name] = visits[tab.State.turns]?.arrival.press?.controls[0] ?? [];
    const again = random() < 0.5 && links.find((link) => tab.controlOf(link)[0] === name);
    return press('link', again || pick(links));
  }

  function fillIn() {
    const field = pick(tab.fields());
    return press(field.closest('.hm-narration') ? 'narration' : 'form', field);
  }

  /** In a passage with no game, SugarCube itself forgets what the links that stayed there did. */
  async function drawnAgain() {
    await tab.settle();
    const { arrival, latest } = here();
    if (!dialog && !tab.showsGame() && !isSame(tab.view(), latest.view))
      visits[tab.State.turns - 1] = { arrival, latest: arrival };
  }

  async function reopen(keepsSession: boolean) {
    const { turns } = tab.State;
    tab.close();
    if (!keepsSession) sessionStorage.clear();
    tab = await openTab(html, random());
    if (keepsSession || (reopensAt && tab.State.turns === turns)) return drawnAgain();
    if (reopensAt) return pressed({ controls: [[reopensAt, -1]], luck: START_LUCK }, turns, true);
    const { Save } = tab.window.SugarCube;
    await (Save.browser ? Save.browser.auto.load(0).then(tab.Engine.show) : Save.autosave.load());
    await drawnAgain();
  }

  function mute() {
    const opener = tab.action('topics');
    opener?.click();
    const [control] = tab.inPassage('[data-action^="topic-"], [name^="mute."]');
    control?.click();
    if (opener) tab.action('topics').click();
    isMuted ||= Boolean(control);
  }

  /** Each kind of step: how likely it is now, and how it is taken. Those with no name note themselves. */
  function stepsNow(): [string, number, () => unknown][] {
    const { State, Engine, window } = tab;
    if (tab.keepsDevice) return [['', 1, move]];
    const links = tab.links().filter(({ textContent }) => !avoid || !new RegExp(avoid).test(textContent));
    const hasMoves = tab.moves().length > 0;
    const travel = (by: number) => () => (Engine.go(by), drawnAgain());
    const ahead = State.size - State.length;
    const canMute = !isMuted && (tab.action('topics') || tab.inPassage('[name^="mute."]')[0]);
    return [
      ['', hasMoves ? 60 : 0, move],
      ['', links.length && (hasMoves ? 9 : 50), () => follow(links)],
      ['', tab.sidebar().length && 2, () => press('sidebar', pick(tab.sidebar()))],
      ['', tab.acts(IN_PASSAGE).length && 40, () => act('passage')],
      ['', tab.acts('#story-caption').length && 14, () => act('sidebar')],
      ['', dialog ? 12 : 0, () => act('dialog')],
      ['', tab.fields().length && 18, fillIn],
      ['Back', State.length > 1 ? (ahead ? 22 : 7) : 0, travel(-1)],
      ['Forward', ahead && 18, travel(1)],
      ['reload', 1.5, () => reopen(true)],
      ['closed tab', State.turns > 1 ? 0.8 : 0, () => reopen(false)],
      ['save', 1.5, () => (savesOf(window).saveSlot(), (slot = [...visits]))],
      ['load', slot ? 1.5 : 0, async () => (await savesOf(window).loadSlot(), (visits = [...slot!]), drawnAgain())],
      ['mute', canMute ? 3 : 0, mute],
    ];
  }

  function check() {
    const problems = [...tab.problems(), ...differences(tab.view(), here().latest.view)];
    if (topicWord && tab.inPassage('[role="log"]').some(({ textContent }) => textContent.includes(topicWord))) {
      note('a topic');
      if (isMuted) problems.push('A topic that was muted is on the page.');
    }
    if (problems.length) throw new Error(problems.slice(0, 6).join('\n'));
    if (tab.saved().fight?.match.pause?.followed) note('interrupt');
    if (tab.saved().past) note('an older result');
    note(`at ${tab.State.passage}`);
  }

  try {
    for (let step = 0; step < steps; step++) {
      const choices = stepsNow();
      let left = random() * choices.reduce((sum, [, weight]) => sum + weight, 0);
      const [name, , take] = choices.find(([, weight]) => (left -= weight) < 0)!;
      if (name) trail.push(name);
      if (name) note(name);
      tab.setLuck(random());
      await take();
      await pause();
      check();
    }
    return met;
  } catch (error) {
    throw new Error(`Seed ${seed}, in ${tab.State.passage}, after ${trail.join(', ')}:\n${error.message}`, {
      cause: error,
    });
  } finally {
    tab.close();
  }
}
