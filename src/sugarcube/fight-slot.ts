import { Mistake } from '../kernel/mistake';
import type { Outlet } from '../play/outlet';
import { on } from './globals/runtime';

/** There is one saved fight, so the page shows one at a time. */
export interface FightSlot {
  /** False for a fight that a link or a dialog reveals, after its passage was shown. */
  isRendering(): boolean;
  /** True until SugarCube has finished with the passage, its sidebar included. */
  isPlaying(): boolean;
  /** Runs `mount`, unless the passage that is being rendered has a fight already. */
  claim(mount: () => void): void;
  /** Clears the last fight from the page, and returns an outlet that is live until the next. */
  takeOver(outlet: Outlet, root: HTMLElement): Outlet;
}

export function createFightSlot(): FightSlot {
  let latest: { outlet: Outlet; root: HTMLElement } | undefined;
  /** The fights in the passage that is being rendered. Null between passages. */
  let rendered: number | null = null;
  let isPlaying = false;
  on(':passageinit', () => ([rendered, isPlaying] = [0, true]));
  on(':passagedisplay', () => (rendered = null));
  on(':passageend', () => (isPlaying = false));
  return {
    isRendering: () => rendered !== null,
    isPlaying: () => isPlaying,
    claim(mount) {
      if (rendered) throw new Mistake('A passage can show one fight at a time. Move this one to another passage.');
      mount();
      if (rendered === 0) rendered = 1;
    },
    takeOver(outlet, root) {
      if (latest?.outlet.live()) latest.root.replaceChildren();
      const taken = (latest = { outlet, root });
      return { ...outlet, live: () => latest === taken && outlet.live() };
    },
  };
}
