import { Mistake } from '../../src/core/mistake';
import type { Call } from '../arguments';
import { on } from '../host';
import type { MacroContext } from '../host-types';
import { place, type Place, type Show } from '../place';
import { setMusic } from './music';

let staged: Place | undefined;
/** The fights in the passage that is being rendered. Null between passages. */
let rendered: number | null = null;

/** A `place` for a fight. There is one saved fight, so the latest to be shown takes over from the last. */
export function stage(context: MacroContext, call: Call, fields: string[], prepare: () => Show): void {
  if (rendered) throw new Mistake('A passage can show one fight at a time. Move this one to another passage.');
  place(context, call, fields, () => {
    const show = prepare();
    return (next) => {
      if (staged?.live()) staged.root.replaceChildren();
      staged = next;
      show({ ...next, live: () => staged === next && next.live() });
    };
  });
  if (rendered === 0) rendered = 1;
}

export const isRendering = (): boolean => rendered !== null;

export function clearStageOnLeaving(): void {
  on(':passageinit', () => {
    rendered = 0;
    setMusic();
  });
  on(':passageend', () => (rendered = null));
}
