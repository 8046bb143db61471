import type { Compiler } from '../../../character/compiler';
import type { Options } from '../../../kernel/options';
import { EFFECTS } from '../effects';
import type { EffectType } from '../effects/effect-type';
import type { Effects } from '../rulebook';
import { combineEffects } from '../turn/apply-effects';

const isGiven = (effect: EffectType, options: Options): boolean =>
  Object.keys(effect.options).some((keyword) => options[keyword] !== undefined);

/** `rules` are the rows of a ruleset whose effects this maneuver takes on. */
export function compileEffects(compiler: Compiler, options: Options, maneuver?: string, rules: Options = {}): Effects {
  const effects = EFFECTS.flatMap((type) => {
    if (isGiven(type, options)) return type.compile(options, compiler, maneuver);
    if (type.alsoOn !== 'ruleset' || !isGiven(type, rules)) return [];
    // Rules tell of a ruleset's rows once, and not under each maneuver.
    return type
      .compile(rules, compiler, maneuver)
      .map((effect) => ({ ...effect, rules: () => [], formula: undefined }));
  });
  return combineEffects(
    effects,
    EFFECTS.flatMap((type) => type.names(options).statuses ?? []),
  );
}
