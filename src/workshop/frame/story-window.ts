import type { StoryWindow } from '../../tools/running-story';

/** What the frame's script uses of a started story's window. */
export interface FrameWindow extends StoryWindow {
  SugarCube: NonNullable<StoryWindow['SugarCube']> & {
    State: { passage: string; variables: Record<string, unknown> };
    Story: { has(name: string): boolean };
  };
  jQuery(target: Document): { on(event: string, handler: () => void): void };
}

export const storyWindow = (): Window & FrameWindow => window as Window & typeof globalThis & FrameWindow;
