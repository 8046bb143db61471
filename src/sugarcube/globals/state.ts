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
export const cloneValue = <T>(value: T): T => clone(value);

/** The history's own copy of this visit's variables, which saves, reloads and Back return to. Null in StoryInit. */
export const currentVisit = (): Visit | null => State.current;

/** What holds the live variables. */
export const activeVisit = (): Visit => State.active;
export const visits = (): readonly Visit[] => State.history;
export const visitsAhead = (): Visit[] => State.history.slice(State.activeIndex + 1);

export function dropVisitsAhead(): void {
  State.history.splice(State.activeIndex + 1);
  jQuery(document).trigger(':historyupdate');
}
