/** The parts of `$haymaker` that carry a seal. */
import { withoutUndefined } from '../../kernel/json';
import type { App } from '../app';
import type { Saved } from './format';
import { damagedSave, readSaved, writeSaved } from './saved';
import { isIntact, sealed } from './seal';

type Part = 'fight' | 'tournament';

/** The saved part; with a `key`, only if it is that one. Read it afresh each time: navigation clones all variables. */
export function loadSealed<Name extends Part>(app: App, name: Name, key?: string): Saved[Name] | undefined {
  const part = readSaved(app)[name];
  if (part !== undefined && !isIntact(part, app.checksums)) throw damagedSave(app);
  return key === undefined || part?.key === key ? part : undefined;
}

export function storeSealed<Name extends Part>(app: App, name: Name, part: Saved[Name]): void {
  writeSaved(app, { [name]: part && sealed(withoutUndefined(part), app.checksums) });
}
