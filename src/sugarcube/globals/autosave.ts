/** The autosave, which SugarCube 2.37 renamed and gave several places. */
import type * as SugarCube from '../types';
import { unlessStorageFails } from './storage';

declare const Config: SugarCube.Config;
declare const Engine: SugarCube.Engine;
declare const Save: SugarCube.Save;
declare const State: SugarCube.State;
declare const Story: SugarCube.Story;

export type { AutosaveEntry } from '../types';

export const hasAutosave = (): boolean => Boolean(Save.browser ? Config.saves.maxAutoSaves : Config.saves.autosave);

/** Whether the story allows an autosave of this passage. */
export function autosavesHere(): boolean {
  const { saves } = Config;
  if (!hasAutosave() || (saves.isAllowed && !saves.isAllowed(Save.Type?.Auto))) return false;
  if (Save.browser) return true;
  const { autosave } = saves;
  if (Array.isArray(autosave)) return Story.get(State.passage).tags.some((tag) => autosave.includes(tag));
  return Boolean(typeof autosave === 'function' ? autosave() : autosave);
}

/** Whether SugarCube makes one by itself on showing this passage. From 2.37 it never does on the first. */
export const autosavesOnShowing = (): boolean => (!Save.browser || State.turns > 1) && autosavesHere();

/** Undefined unless the story keeps several. */
export const newestAutosave = (): SugarCube.AutosaveEntry | undefined =>
  Save.browser && Number(Config.saves.maxAutoSaves) > 1 ? Save.browser.auto.entries()[0] : undefined;

/** Each autosave takes the next place. It takes that of `replacing` instead, unless another has been made since. */
export function writeAutosave(replacing?: SugarCube.AutosaveEntry): void {
  // Restart empties the history, and must not be undone.
  if (!State.length) return;
  unlessStorageFails(() => {
    const newest = replacing && newestAutosave();
    if (newest?.index === replacing?.index && newest && newest.info.date === replacing.info.date)
      Save.browser?.auto.delete(newest.index);
    (Save.browser?.auto ?? Save.autosave).save();
  });
}

export function loadAutosave(): void {
  const auto = Save.browser?.auto;
  const [newest] = auto?.entries() ?? [];
  if (!auto) Save.autosave.load();
  else if (newest) void auto.load(newest.index).then(Engine.show);
}

/** Turns the autosave off, and returns the function that turns it on again. */
export function pauseAutosave(): () => void {
  const [setting, off] = Save.browser ? (['maxAutoSaves', 0] as const) : (['autosave', false] as const);
  const was = Config.saves[setting];
  Object.assign(Config.saves, { [setting]: off });
  return () => void Object.assign(Config.saves, { [setting]: was });
}
