import { copy } from '../kernel/json';
import { isRightToLeft, localeOf } from '../kernel/language';
import type { App } from '../play/app';
import type { Host } from '../play/host';
import { createFightSlot, type FightSlot } from './fight-slot';
import { wikify } from './globals/markup';
import { imageUrl, passages, processText } from './globals/passages';
import { audioTrack, isTestMode, on, onNext } from './globals/runtime';
import { currentVisit, evaluate, passageName, previousPassage, setVariable, variables } from './globals/state';
import { inEveryTab, showInDialog } from './globals/storage';
import { followPassages, type Follower } from './history/follow';
import { watchForPerson } from './history/page-controls';
import { overwrite } from './history/patch';
import { createRenderer, type Renderer } from './render';
import { plainText, savedHtml } from './saved-line';
import { watchSidebarAndCards, type SidebarAndCards } from './sidebar-and-cards';
import { createSounds } from './sounds';
import type { Track } from './types';
import { watchStartUp } from './unsettled';

export interface SugarCubeHost
  extends Host, Renderer, Pick<Follower, 'whenShown' | 'noteCall' | 'notedCall'>, Pick<SidebarAndCards, 'keepDrawn'> {
  fightSlot: FightSlot;
}

const PREFERENCES = 'haymaker.preferences';

export type SugarCubeApp = App<SugarCubeHost>;

/** Makes the host, which follows the story's passages from then on. */
export function createHost(app: () => App): SugarCubeHost {
  const renderer = createRenderer();
  const fightSlot = createFightSlot();
  const follower = followPassages(app);
  const setMusic = createMusic();
  on(':passageinit', () => setMusic());
  return {
    ...follower,
    ...renderer,
    ...watchSidebarAndCards(),
    fightSlot,
    isDrawing: fightSlot.isRendering,
    afterPassage: (task) => (fightSlot.isPlaying() ? onNext(':passageend', task) : task()),
    variables,
    setVariables: (values) => overwrite(variables(), values),
    preferences: { read: () => inEveryTab.get(PREFERENCES), write: (value) => inEveryTab.set(PREFERENCES, value) },
    startUp: watchStartUp(app),
    isPersonPressing: watchForPerson(),
    evaluate,
    variable: (name) =>
      name
        .slice(1)
        .split('.')
        .reduce<unknown>((held, key) => Reflect.get(Object(held), key), variables()) ?? undefined,
    setVariable,
    // A handler of an earlier event may have left the passage, and then it is the next visit that must keep what this one does.
    announce: (event, detail) =>
      follower.keeping(() => document.dispatchEvent(new CustomEvent(event, { detail: copy(detail), bubbles: true }))),
    currentVisit,
    passageName,
    previousPassage,
    passages,
    processText,
    renderLine: (markup, ...context) => savedHtml(renderer.render(markup, ...context)),
    renderMarkup: wikify,
    plainText,
    imageUrl,
    language: () => document.documentElement.lang,
    setLanguage,
    hasTrack: (id) => Boolean(audioTrack(id)),
    setMusic,
    playSound: createSounds(),
    showInDialog,
    isTestMode,
    report: (level, message) => console[level](message),
  };
}

function setLanguage(lang: string): void {
  Object.assign(document.documentElement, { dir: isRightToLeft(localeOf(lang)) ? 'rtl' : 'ltr', lang });
}

/** Returns a function that loops a track, or with no id stops the one that it started. */
function createMusic(): (id?: string) => void {
  let playing: Track | null = null;
  return (id) => {
    const track = id ? audioTrack(id) : null;
    if (track === playing) return;
    playing?.stop();
    playing = track;
    // A browser may refuse sound until the reader has clicked. The next click tries again.
    track
      ?.loop(true)
      .play()
      ?.catch(() => playing === track && (playing = null));
  };
}
