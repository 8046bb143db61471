/** Finds out whether the story draws on chance as it starts up, since a reload starts it up again. */
import type * as SugarCube from '../types';

declare const State: SugarCube.State;

/** `either()` and these use a copy of `Math.random` that SugarCube took earlier. */
const LIST_METHODS = ['random', 'randomMany', 'pluck', 'pluckMany', 'shuffle', 'toShuffled'];

function counted(owner: object, name: string, onDraw: () => void): () => void {
  const stock: unknown = Reflect.get(owner, name);
  if (typeof stock !== 'function') return () => undefined;
  function counting(this: unknown, ...values: unknown[]): unknown {
    onDraw();
    return typeof stock === 'function' ? stock.apply(this, values) : undefined;
  }
  Reflect.set(owner, name, counting);
  // The story may have put a generator of its own there meanwhile.
  return () => void (Reflect.get(owner, name) === counting && Reflect.set(owner, name, stock));
}

/** `stop` leaves all as it was. */
export function countDraws(): { draws(): number; stop(): void } {
  let draws = 0;
  const count = (owner: object, name: string): (() => void) => counted(owner, name, () => draws++);
  const stops = [count(Math, 'random'), ...LIST_METHODS.map((name) => count(Array.prototype, name))];
  return { draws: () => draws + (State.prng.pull || 0), stop: () => stops.forEach((stop) => stop()) };
}
