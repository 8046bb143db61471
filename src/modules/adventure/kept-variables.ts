/** The counts in the bag, the money and experience, as variables that the rules spend and add to, and a rematch puts back. */
import type { App } from '../../play/app';
import type { KeptVariable } from '../../play/module';
import { countOf, moneyOf, setCount, setMoney, variableFor } from './bag';
import { isGood } from './goods';
import { changeProgress, progressOf } from './saved';

const EXPERIENCE = '$haymaker.xp.';

export const experienceVariable = (id: string): string => EXPERIENCE + id;

export function keptVariable(app: App, name: string): KeptVariable | undefined {
  if (!name.startsWith('$')) return undefined;
  if (name === variableFor(app, 'money'))
    return { value: moneyOf(app), set: (amount) => setMoney(app, Number(amount)) };
  if (name.startsWith(EXPERIENCE)) {
    const id = name.slice(EXPERIENCE.length);
    return {
      value: progressOf(app, id).xp ?? 0,
      set: (xp) => changeProgress(app, id, { xp: Math.max(0, Number(xp)) }),
    };
  }
  const bag = variableFor(app, 'bag');
  const [, id] = (name.startsWith(bag) && /^(?:\.|\[['"])([^.'"]+)(?:['"]\])?$/.exec(name.slice(bag.length))) || [];
  const good = id?.toLowerCase();
  return good && isGood(app, good)
    ? { value: countOf(app, good), set: (count) => setCount(app, good, Number(count)) }
    : undefined;
}
