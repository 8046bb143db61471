/** Variables and the history. */
import type * as SugarCube from '../types';
import type { Variables } from '../../play/host';
import type { Visit } from '../types';

declare const Scripting: SugarCube.Scripting;
declare const State: SugarCube.State;
declare const clone: <T>(value: T) => T;
declare const jQuery: SugarCube.JQuery;

/** Navigation replaces this object, so never hold it. */
export const variables = (): Variables => State.variables;
export const temporaries = (): Variables => State.temporary;
export const evaluate = (code: string): unknown => Scripting.evalTwineScript(code);
export const setVariable = (name: string, value: unknown): boolean => State.setVar(name, value);
export const passageName = (): string => State.passage;
export const previousPassage = (): string | undefined => State.passages[State.turns - 2];
export const cloneValue = <T>(value: T): T => clone(value);

/** The history's own copy of this visit's variables, which saves, reloads and Back return to. Null in StoryInit. */
export const currentVisit = (): Visit | null => State.current;

export const isFirstVisit = (): boolean => State.turns < 2;
export const visits = (): readonly Visit[] => State.history;
export const visitsAhead = (): Visit[] => State.history.slice(State.length);

export function dropVisitsAhead(): void {
  State.history.splice(State.length);
  jQuery(document).trigger(':historyupdate');
}

/** It follows the story's seeded generator, if that is on. */
export const freshSeed = (): string => State.random().toString(36).slice(2);
/** How many numbers that generator has given. */
export const drawsSoFar = (): number | undefined => (State.prng.isEnabled() ? State.prng.pull : undefined);

export function skipDrawsTo(draws: number = 0): void {
  while (State.prng.pull < draws) State.random();
}
