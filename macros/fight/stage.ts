import { isRecord } from '../../src/core/json';
import { Mistake } from '../../src/core/mistake';
import { on, variables } from '../host';
import type { MacroContext } from '../host-types';
import { place, type Show } from '../place';
import { onArrival } from '../saving/moment';
import { isFromNewerPack, withoutUndefined } from '../saving/saved';
import { setMusic } from './music';

let staged: HTMLElement | null = null;
let rendering = false;

/** A `place` for a fight. There is one saved fight, so one that a link reveals later takes over from the last. */
export function stage(context: MacroContext, fields: string[], prepare: () => Show): void {
  if (rendering && staged)
    throw new Mistake('A passage can show one fight at a time. Move this one to another passage.');
  const root = place(context, fields, prepare);
  staged?.replaceChildren();
  staged = root;
}

export function clearStageOnLeaving(): void {
  on(':passageinit', () => {
    [staged, rendering] = [null, true];
    setMusic();
  });
  on(':passageend', () => (rendering = false));
  onArrival(() => {
    const saved = variables().haymaker;
    if (!isRecord(saved) || isFromNewerPack(saved)) return;
    const lasting = (part: unknown): unknown => (isRecord(part) && part.fleeting ? undefined : part);
    variables().haymaker = withoutUndefined({
      ...saved,
      fight: lasting(saved.fight),
      tournament: lasting(saved.tournament),
    });
  });
}
