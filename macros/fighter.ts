import { readCall } from './arguments';
import { defineFighter } from './definitions';
import type { MacroContext } from './host-types';

export function fighter(context: MacroContext): void {
  const { ids, options } = readCall('fighter', context.args.raw);
  defineFighter(ids[0], options);
}
