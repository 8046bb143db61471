/** Its version, `setup`, events and sound. */
import type * as SugarCube from '../types';

declare const Config: SugarCube.Config;
declare const Macro: SugarCube.Macro;
declare const SimpleAudio: SugarCube.SimpleAudio;
declare const jQuery: SugarCube.JQuery;
declare const predisplay: Record<string, () => void>;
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

/** No event comes after a link has made its visit and before PassageReady runs. This task does. */
export const beforePassageRuns = (task: () => void): void => void (predisplay.haymaker = task);

export const audioTrack = (id: string): SugarCube.Track | null => SimpleAudio.tracks.get(id);

/** From 0 to 1, and 0 while muted. */
export const masterVolume = (): number =>
  SimpleAudio.mute() || (SimpleAudio.muteOnHidden() && document.hidden) ? 0 : SimpleAudio.volume();
