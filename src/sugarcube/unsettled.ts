/** What a story defines as it starts up may come out otherwise at the next start. Such options must be saved. */
import type { App } from '../play/app';
import type { Call } from '../play/call';
import type { StartUp } from '../play/host';
import { withoutPack } from '../twee/pack-markers';
import { countDraws } from './globals/chance';
import { passages, passageText, storyScript } from './globals/passages';
import { onNext } from './globals/runtime';
import { currentVisit } from './globals/state';
import type { MacroContext } from './types';

const STORY_VARIABLE = /\$(?!args\b)[A-Za-z_]/;
const CHANCE = /random|either|pluck|shuffle|roll|dice/i;

const hasChance = (code: string): boolean => CHANCE.test(code.replace(/"[^"]*"|'[^']*'/g, ''));

/** A name is as settled as what it is set to, and a widget's argument as the call that passed it. */
function dependsOnStory(
  startUp: StartUp,
  code: string,
  context: MacroContext | null | undefined,
  seen: string[] = [],
): boolean {
  if (STORY_VARIABLE.test(code) || (seen.length > 0 && hasChance(code))) return true;
  return (code.match(/\b_\w+|\$args|\bsetup\.\w+/g) ?? []).some((name) => {
    if (/^[_$]args$/.test(name)) {
      const caller = context?.parent;
      return (
        !!caller &&
        dependsOnStory(startUp, `${caller.args.raw} ${caller.self.isWidget ? '' : name}`, caller, [...seen, name])
      );
    }
    const assignments = startUp
      .code()
      .matchAll(new RegExp(`${name}\\s*(?:to\\b|range\\b|[-+*]?=(?!=))(.*?)(?:>>|;|$)`, 'gm'));
    return (
      !seen.includes(name) &&
      [...assignments].some(([, value]) => dependsOnStory(startUp, value, context, [...seen, name]))
    );
  });
}

/** Whether chance or a story variable decided that this macro should run. */
function isInUnsettledBranch(startUp: StartUp, { parent }: MacroContext): boolean {
  if (!parent) return false;
  const conditions = /^(if|switch)$/.test(parent.name) ? (parent.payload ?? []).map((tag) => tag.arguments) : [];
  return (
    conditions.some((code) => hasChance(code) || dependsOnStory(startUp, code, parent)) ||
    isInUnsettledBranch(startUp, parent)
  );
}

/** The options of a macro that came from a story variable or a roll. */
export function unsettledOptions(startUp: StartUp, { options, computed = {} }: Call, context: MacroContext): string[] {
  if (currentVisit()) return [];
  if (isInUnsettledBranch(startUp, context)) return Object.keys(options);
  return Object.keys(computed).filter(
    (keyword) => computed[keyword].rolled || dependsOnStory(startUp, computed[keyword].code, context),
  );
}

export function watchStartUp(app: () => App): StartUp {
  const { draws, stop } = countDraws();
  onNext(':passageinit', stop);
  const defining = (): string[] => {
    const defines = new RegExp(`<<(?:haymaker-)?(?:${Object.keys(app().kinds).join('|')})\\s`);
    return passages().flatMap(({ text }) => (defines.test(text) ? text : []));
  };
  let known = 0;
  let code: string | undefined;
  return {
    draws,
    hasRolled: () => known < (known = draws()),
    code: () => (code ??= [passageText('StoryInit'), ...defining(), withoutPack(storyScript())].join('\n')),
  };
}
