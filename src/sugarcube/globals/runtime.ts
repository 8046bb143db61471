/** Its version, `setup`, events and sound. */
import type * as SugarCube from '../types';

declare const Config: SugarCube.Config;
declare const Macro: SugarCube.Macro;
declare const SimpleAudio: SugarCube.SimpleAudio;
declare const State: SugarCube.State;
declare const jQuery: SugarCube.JQuery;
declare const setup: Record<string, unknown>;
declare const version: SugarCube.Version;

export function sugarCubeVersion(): SugarCube.Version | null {
  return typeof Macro === 'undefined' || typeof version === 'undefined' ? null : version;
}

export const storySetup = (): Record<string, unknown> => setup;
export const isTestMode = (): boolean => Config.debug;
export const on = (event: string, handler: () => void): void => jQuery(document).on(event, handler);
/** It runs after every handler that is there already. */
export const onNext = (event: string, handler: () => void): void => jQuery(document).one(event, handler);

export const hasJQueryHandler = (event: string): boolean =>
  [document, window].some((target) => jQuery._data(target, 'events')?.[event]);

/** Runs `work`, and says whether it drew on chance. */
export function rollsIn(work: () => void): boolean {
  const [{ random }, { pull }] = [Math, State.prng];
  let rolled = false;
  Math.random = () => ((rolled = true), random());
  try {
    work();
  } finally {
    Math.random = random;
  }
  return rolled || !Object.is(pull, State.prng.pull);
}

export const audioTrack = (id: string): SugarCube.Track | null => SimpleAudio.tracks.get(id);
