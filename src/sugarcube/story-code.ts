/**
 * Code that reaches a variable through `State.variables` is seen doing so. Code that may have kept hold of one has all
 * of them compared, before and after, which is slow where they are many. These say when that is needed.
 */
import { passages } from './globals/passages';
import { hasJQueryHandler } from './globals/runtime';

/** A macro that does more than choose or print. */
const ACTING_MACRO = /<<(?!\/|[=-]|(?:(?:haymaker-)?agree|if|else|elseif|switch|case|default|print|nobr)\b)/;

export const lineMayHoldVariables = (markup: string): boolean => ACTING_MACRO.test(markup);

/** Returns the same test for an event's handlers. Only a turn comes often enough for the cost to matter. */
export function createHandlerTest(): (event: string) => boolean {
  let isHeardInPassage: boolean | undefined;
  return (event) =>
    event !== ':fightturn' ||
    hasJQueryHandler(event) ||
    // The browser does not say who listens. A handler that holds a variable is made in a passage, as each visit has its own.
    (isHeardInPassage ??= passages().some(({ text }) => text.includes(event)));
}
