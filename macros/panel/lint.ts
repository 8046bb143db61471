import { grammarOf, templateNames } from '../../src/flavor/grammar';
import { lintTags, UNSEEN, type Names } from '../../src/flavor/lint-tags';
import { lintVariant } from '../../src/flavor/lint-variant';
import type { Stage } from '../../src/flavor/stage';
import { asTag, isFlavorTag } from '../../src/flavor/tags';
import { variantsOf } from '../../src/flavor/variants';
import { fighterIds } from '../definitions';
import { vocabularyFor } from '../flavor/story-flavor';
import { passages } from '../host';
import { catalog, words } from '../registry';
import { trialOf } from './trial';

export interface FlavorMistake {
  passage: string;
  message: string;
  /** Where in the passage's text. A mistake in its tags has none. */
  offset?: number;
}

const FIGHTER = /(?:<<(?:haymaker-)?(?:create)?fighter\s+|haymaker\.fighter\()(?:["'“‘]([^\s"'”’]+))?/g;
const SCENE = /\bscene\s+["'“‘]([^\s"'”’]+)/g;

/** The answers to one of the pack's own questions. */
const offered = (question: string): string[] =>
  Object.keys(words).flatMap((key) => key.split(`${question}.`)[1]?.split('.')[0] ?? []);

/** Read from the source, since the story may not have come to them yet. */
function namesIn(source: string): Names {
  const named = (pattern: RegExp): string[] => Array.from(source.matchAll(pattern), ([, id]) => asTag(id ?? UNSEEN));
  const fighters = [...new Set([...fighterIds(), ...named(FIGHTER)])];
  return {
    by: fighters,
    on: fighters,
    in: [...new Set(named(SCENE)), ...offered('prematch.scene'), UNSEEN],
    rules: Object.keys(catalog),
    setting: offered('vote.setting'),
  };
}

/** The mistakes in all of the story's flavor. It pauses after each variant. */
export function* lintFlavor(stage: Stage, source?: string): Generator<unknown, FlavorMistake[]> {
  const all = passages();
  const names = namesIn(source ?? all.map(({ text }) => text).join('\n'));
  const vocabulary = vocabularyFor(stage.rules);
  const moment = { name: 'hit' };
  const templates = templateNames(grammarOf(moment, stage.people, {}));
  const trial = trialOf(moment, stage);
  const mistakes: FlavorMistake[] = [];
  for (const passage of all) {
    const report = (message: string, offset?: number): unknown =>
      mistakes.push({ passage: passage.name, message, offset });
    for (const message of lintTags(passage.tags, vocabulary, names)) report(message);
    for (const variant of passage.tags.some(isFlavorTag) ? variantsOf(passage) : []) {
      for (const { message, offset } of lintVariant(variant.text, templates, trial))
        report(message, variant.offset + offset);
      yield;
    }
  }
  return mistakes;
}
