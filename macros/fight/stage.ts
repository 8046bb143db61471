import { isRecord } from '../../src/core/json';
import { Mistake } from '../../src/core/mistake';
import { on, variables } from '../host';
import type { MacroContext } from '../host-types';
import { onArrival, whenShown } from '../saving/moment';
import { Damage, isFromNewerPack, withoutUndefined } from '../saving/saved';
import { setMusic } from './music';
import { showTrouble } from './trouble';

type Show = (root: HTMLElement, fail: (error: unknown) => void) => void;

let staged: HTMLElement | null = null;
let rendering = false;

/**
 * Gives a macro its place on the page. `prepare` reads the macro's arguments now, so that a mistake shows as any
 * SugarCube error does; what it returns runs once the passage is shown. A damaged save is offered a fresh start.
 */
export function stage(context: MacroContext, fields: string[], prepare: () => Show): void {
  if (rendering && staged)
    throw new Mistake('A passage can show one fight at a time. Move this one to another passage.');
  const root = document.createElement('div');
  const fail = (error: unknown): void => showTrouble(root, error, fields, retry);
  const attempt = (show: Show): void => {
    try {
      show(root, fail);
    } catch (error) {
      fail(error);
    }
  };
  const retry = (): void => attempt((...given) => prepare()(...given));
  try {
    const show = prepare();
    whenShown(() => attempt(show));
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    whenShown(retry);
  }
  // There is one saved fight, so one that a link reveals later takes over from the last.
  staged?.replaceChildren();
  staged = context.output.appendChild(root);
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
