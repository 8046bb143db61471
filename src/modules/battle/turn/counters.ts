/** The numbers that effects keep on fighters. Copies, saves and exact odds take them along. */
import type { Character } from '../../../character/character';
import type { Battler } from '../types';

export const counterOf = ({ counters = [] }: Character & Partial<Battler>, effect: string, name: string = ''): number =>
  counters.find((counter) => counter.effect === effect && counter.name === name)?.value ?? 0;

/** `effect` is the keyword of an effect that has a `counter`. A value of 0 removes it. */
export function setCounter(fighter: Battler, effect: string, value: number, name: string = ''): void {
  const others = fighter.counters.filter((counter) => counter.effect !== effect || counter.name !== name);
  // In one order however they were set, so that exact odds see equal states as equal.
  fighter.counters = value
    ? [...others, { effect, name, value }].sort((a, b) => (a.effect + a.name < b.effect + b.name ? -1 : 1))
    : others;
}
