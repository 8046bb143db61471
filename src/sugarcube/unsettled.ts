/** What a story defines as it starts up may come out otherwise at the next start. Such options must be saved. */
import { withoutPack } from '../twee/pack-markers';
import type { Call } from '../play/call';
import { ALL_KINDS } from '../play/kinds';
import { countDraws, drawsCounted } from './globals/chance';
import { passages, passageText, storyScript } from './globals/passages';
import { onNext } from './globals/runtime';
import { currentVisit } from './globals/state';
import type { MacroContext } from './types';

const STORY_VARIABLE = /\$(?!args\b)[A-Za-z_]/;
const CHANCE = /random|either|pluck|shuffle|roll|dice/i;
const DEFINES = new RegExp(`<<(?:haymaker-)?(?:${ALL_KINDS.join('|')})\\s`);

let startUpCode: string | undefined;

/** Where a temporary variable, or a part of `setup`, may have been set. */
function codeOfStartUp(): string {
  const defining = (): string[] => passages().flatMap(({ text }) => (DEFINES.test(text) ? text : []));
  return (startUpCode ??= [passageText('StoryInit'), ...defining(), withoutPack(storyScript())].join('\n'));
}

const hasChance = (code: string): boolean => CHANCE.test(code.replace(/"[^"]*"|'[^']*'/g, ''));

/** A name is as settled as what it is set to, and a widget's argument as the call that passed it. */
function dependsOnStory(code: string, context: MacroContext | null | undefined, seen: string[] = []): boolean {
  if (STORY_VARIABLE.test(code) || (seen.length > 0 && hasChance(code))) return true;
  return (code.match(/\b_\w+|\$args|\bsetup\.\w+/g) ?? []).some((name) => {
    if (/^[_$]args$/.test(name)) {
      const caller = context?.parent;
      return (
        !!caller && dependsOnStory(`${caller.args.raw} ${caller.self.isWidget ? '' : name}`, caller, [...seen, name])
      );
    }
    const assignments = codeOfStartUp().matchAll(
      new RegExp(`${name}\\s*(?:to\\b|range\\b|[-+*]?=(?!=))(.*?)(?:>>|;|$)`, 'gm'),
    );
    return (
      !seen.includes(name) && [...assignments].some(([, value]) => dependsOnStory(value, context, [...seen, name]))
    );
  });
}

/** Whether chance or a story variable decided that this macro should run. */
function isInUnsettledBranch({ parent }: MacroContext): boolean {
  if (!parent) return false;
  const conditions = /^(if|switch)$/.test(parent.name) ? (parent.payload ?? []).map((tag) => tag.arguments) : [];
  return conditions.some((code) => hasChance(code) || dependsOnStory(code, parent)) || isInUnsettledBranch(parent);
}

/** The options of a macro that came from a story variable or a roll. */
export function unsettledOptions({ options, computed = {} }: Call, context: MacroContext): string[] {
  if (currentVisit()) return [];
  if (isInUnsettledBranch(context)) return Object.keys(options);
  return Object.keys(computed).filter(
    (keyword) => computed[keyword].rolled || dependsOnStory(computed[keyword].code, context),
  );
}

/** Returns a function that says whether the story, as it starts up, has drawn on chance since that was last asked. */
export function watchStartUp(): () => boolean {
  onNext(':passageinit', countDraws());
  let known = 0;
  return () => known < (known = drawsCounted());
}
