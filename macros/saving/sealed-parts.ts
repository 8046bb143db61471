/** The parts of `$haymaker` that carry a seal. */
import { say } from '../registry';
import { Damage, readSaved, withoutUndefined, writeSaved, type Saved } from './saved';
import { isIntact, sealed } from './seal';

type Part = 'fight' | 'tournament';

/** The saved part; with a `key`, only if it is that one. Read it afresh each time: navigation clones all variables. */
export function loadSealed<Name extends Part>(name: Name, key?: string): Saved[Name] | undefined {
  const part = readSaved()[name];
  if (part !== undefined && !isIntact(part)) throw new Damage(say('fight.damaged'));
  return key === undefined || part?.key === key ? part : undefined;
}

export function storeSealed<Name extends Part>(name: Name, part: Saved[Name]): void {
  writeSaved({ [name]: part && sealed(withoutUndefined(part)) });
}
