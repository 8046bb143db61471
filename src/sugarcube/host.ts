import { copyText, downloadText } from '../account/share';
import { copy } from '../core/json';
import type { App } from '../play/app';
import type { Host } from '../play/host';
import { createSurroundings, type Surroundings } from './around-the-fight';
import { createFightSlot, type FightSlot } from './fight-slot';
import { imageUrl, passages, processText } from './globals/passages';
import { audioTrack, isTestMode, on, onNext } from './globals/runtime';
import { cloneValue, currentVisit, evaluate, passageName, setVariable, variables } from './globals/state';
import { goTo } from './globals/storage';
import { recordActingLinks } from './history/acting-links';
import { followPassages, type Follower } from './history/follow';
import { createNotes } from './history/notes';
import { createRecorder, type Recorder } from './history/recorder';
import { createHistoryWriter } from './history/writer';
import { plainText, savedHtml } from './line';
import { withLinksKept } from './line-links';
import { createMusic } from './music';
import { watchForPerson } from './person-pressing';
import { createRenderer, type Renderer } from './render';
import { createHandlerTest, lineMayHoldVariables } from './story-code';

export interface SugarCubeHost
  extends
    Host,
    Renderer,
    Pick<Recorder, 'noteCall' | 'notedCall'>,
    Pick<Follower, 'whenShown'>,
    Pick<Surroundings, 'keepDrawn'>,
    Pick<Recorder, 'recordingLink'> {
  fightSlot: FightSlot;
}

export type SugarCubeApp = App<SugarCubeHost>;

/** Makes the host, which follows the story's passages from then on. */
export function createHost(app: () => App): SugarCubeHost {
  const scheduleWrite = createHistoryWriter();
  const recorder = createRecorder(scheduleWrite);
  const { fireOnce, ...notes } = createNotes(scheduleWrite);
  recordActingLinks(recorder);
  const renderer = createRenderer();
  const fightSlot = createFightSlot();
  const handlersMayHoldVariables = createHandlerTest();
  const setMusic = createMusic();
  on(':passageinit', () => setMusic());
  return {
    ...recorder,
    ...followPassages(app, recorder),
    ...renderer,
    ...notes,
    ...createSurroundings(),
    fightSlot,
    afterPassage: (task) => (fightSlot.isRendering() ? onNext(':passageend', task) : task()),
    variables,
    arrivalVariables: () => currentVisit()?.variables ?? {},
    clone: cloneValue,
    isPersonPressing: watchForPerson(),
    evaluate,
    setVariable,
    // Recorded in its own right, since a handler of an earlier event may have left the passage.
    announce: (event, detail) =>
      recorder.recordingStory(
        () => fireOnce(() => document.dispatchEvent(new CustomEvent(event, { detail: copy(detail), bubbles: true }))),
        handlersMayHoldVariables(event),
      ),
    currentVisit,
    passageName,
    goTo,
    passages,
    processText,
    renderLine(markup, ...context) {
      if (lineMayHoldVariables(markup)) recorder.compareAll();
      return savedHtml(renderer.render(withLinksKept(markup), ...context));
    },
    plainText,
    imageUrl,
    hasTrack: (id) => Boolean(audioTrack(id)),
    setMusic,
    copyText,
    downloadText,
    isTestMode,
    report: (level, message) => console[level](message),
  };
}
