import type { DOMWindow } from 'jsdom';

/** Saving and loading, which SugarCube 2.37 renamed and made asynchronous. */
export function savesOf(window: DOMWindow) {
  const { Save, Engine } = window.SugarCube;
  const modern = 'base64' in Save;
  const shown = async (loading: Promise<unknown>) => {
    await loading;
    Engine.show();
  };
  return {
    /** An exported save. */
    save: (): string => (modern ? Save.base64.save() : Save.serialize()),
    load: async (saved: string): Promise<void> =>
      void (modern ? await shown(Save.base64.load(saved)) : Save.deserialize(saved)),
    loadAutosave: async (): Promise<void> =>
      void (modern ? await shown(Save.browser.continue()) : Save.autosave.load()),
    saveSlot: (slot = 0): void => void (modern ? Save.browser.slot : Save.slots).save(slot),
    loadSlot: async (slot = 0): Promise<void> =>
      void (modern ? await shown(Save.browser.slot.load(slot)) : Save.slots.load(slot)),
  };
}
