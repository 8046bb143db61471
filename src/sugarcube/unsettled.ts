import type { Call } from '../play/call';
import { passageText } from './globals/passages';
import { currentVisit } from './globals/state';
import type { MacroContext } from './types';

const STORY_VARIABLE = /\$(?!args\b)[A-Za-z_]/;
const CHANCE = /random|either|pluck|shuffle|roll|dice/i;

/** A temporary variable is as settled as what StoryInit sets it to, and a widget's argument as the call that passed it. */
function dependsOnStory(code: string, context: MacroContext | null | undefined, seen: string[] = []): boolean {
  if (STORY_VARIABLE.test(code) || (seen.length > 0 && CHANCE.test(code.replace(/"[^"]*"|'[^']*'/g, '')))) return true;
  return (code.match(/\b_\w+|\$args/g) ?? []).some((name) => {
    if (/^[_$]args$/.test(name)) {
      const caller = context?.parent;
      return (
        !!caller && dependsOnStory(`${caller.args.raw} ${caller.self.isWidget ? '' : name}`, caller, [...seen, name])
      );
    }
    const assignments = passageText('StoryInit').matchAll(
      new RegExp(`${name}\\s*(?:to\\b|range\\b|[-+*]?=)(.*?)>>`, 'g'),
    );
    return (
      !seen.includes(name) && [...assignments].some(([, value]) => dependsOnStory(value, context, [...seen, name]))
    );
  });
}

/** The options that came from a story variable or a roll, and so may differ the next time that StoryInit runs. */
export function unsettledOptions({ computed = {} }: Call, context: MacroContext): string[] {
  if (currentVisit()) return [];
  return Object.keys(computed).filter(
    (keyword) => computed[keyword].rolled || dependsOnStory(computed[keyword].code, context),
  );
}
