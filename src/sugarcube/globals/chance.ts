/** Finds out whether the story draws on chance as it starts up, since a reload starts it up again. */
import type * as SugarCube from '../types';

declare const State: SugarCube.State;

/** `either()` and these use a copy of `Math.random` that SugarCube took earlier. */
const LIST_METHODS = ['random', 'randomMany', 'pluck', 'pluckMany', 'shuffle', 'toShuffled'];

let draws = 0;

function counted(owner: object, name: string): () => void {
  const stock: unknown = Reflect.get(owner, name);
  if (typeof stock !== 'function') return () => undefined;
  function counting(this: unknown, ...values: unknown[]): unknown {
    draws++;
    return typeof stock === 'function' ? stock.apply(this, values) : undefined;
  }
  Reflect.set(owner, name, counting);
  // The story may have put a generator of its own there meanwhile.
  return () => void (Reflect.get(owner, name) === counting && Reflect.set(owner, name, stock));
}

/** Returns the function that stops the count, and leaves all as it was. */
export function countDraws(): () => void {
  const stops = [counted(Math, 'random'), ...LIST_METHODS.map((name) => counted(Array.prototype, name))];
  return () => stops.forEach((stop) => stop());
}

export const drawsCounted = (): number => draws + (State.prng.pull || 0);

/** Runs `work`, and says whether it drew on chance. */
export function rollsIn(work: () => void): boolean {
  const before = drawsCounted();
  work();
  return drawsCounted() > before;
}
