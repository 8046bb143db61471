import { DEFAULT_RULES } from '../catalog';
import type { Circumstances } from '../flavor/circumstances';
import { grammarOf, templateNames } from '../flavor/grammar';
import { lintTags, UNSEEN, type Names } from './flavor/lint-tags';
import { lintVariant, type Trial } from './flavor/lint-variant';
import { asTag } from '../flavor/tags';
import { variantsOf } from '../flavor/variants';
import { idsOf } from '../play/definitions';
import { vocabularyFor } from '../play/flavor/story-flavor';
import { mistakeAt, withoutTitle, type Finding } from './finding';
import type { RunningStory } from './running-story';

const MOMENT = { name: 'hit' };
const CIRCUMSTANCES: Circumstances = {
  rules: DEFAULT_RULES,
  people: [
    { id: 'someone', name: 'Someone', pronouns: 'she' },
    { id: 'you', name: 'You', pronouns: 'you' },
  ],
  muted: [],
  turn: 1,
};

const FIGHTER = /(?:<<(?:haymaker-)?(?:create)?fighter\s+|haymaker\.fighter\()(?:["'“‘]([^\s"'”’]+))?/g;
const SCENE = /\bscene\s+["'“‘]([^\s"'”’]+)/g;

/** What SugarCube says of a macro or a function that it does not have. */
const LACKING = /does not exist|is not (defined|a function)/;

/** Read from the source too, since the story may make some only as it runs. */
function namesIn({ app, source }: RunningStory): Names {
  const named = (pattern: RegExp): string[] => Array.from(source.matchAll(pattern), ([, id]) => asTag(id ?? UNSEEN));
  const offered = (question: string): string[] =>
    Object.keys(app.words).flatMap((key) => key.split(`${question}.`)[1]?.split('.')[0] ?? []);
  const fighters = [...new Set([...idsOf(app, 'fighter'), ...named(FIGHTER)])];
  return {
    by: fighters,
    on: fighters,
    in: [...new Set(named(SCENE)), ...offered('prematch.scene'), UNSEEN],
    rules: Object.keys(app.catalog),
    setting: offered('vote.setting'),
  };
}

/** Leaves out the errors that a later part of the story may cure, by setting a variable. */
function trialIn({ tools }: RunningStory): Trial {
  const isUnset = (name: string): boolean => !tools.app.host.variables()[name.replace('$', '')];
  return (markup) =>
    Array.from(tools.tryLine(markup, MOMENT, CIRCUMSTANCES).querySelectorAll('.error'), (error) => ({
      message: withoutTitle(String(error.textContent)),
      source: error.nextSibling?.textContent ?? '',
    })).filter(
      ({ message }) => !(/undefined|null|has no value/.test(message) && markup.match(/\$\w+|\b_\w+/g)?.some(isUnset)),
    );
}

/** The mistakes in the tags of any passage, and in each variant of flavor. `rules` are those of the story's fights. */
export function* checkFlavor(story: RunningStory, rules: readonly string[]): Generator<unknown, Finding[]> {
  const names = namesIn(story);
  const vocabularies = rules.map((id) => vocabularyFor(story.app, id));
  const findings = story.passages.flatMap((passage) => {
    // Tags are sound if any of these rules can read them.
    const [fewest] = vocabularies
      .map((each) => lintTags(passage.tags, each, names))
      .sort((a, b) => a.length - b.length);
    return fewest.map((message) => mistakeAt({ passage }, message));
  });

  const templates = templateNames(grammarOf(MOMENT, CIRCUMSTANCES.people, {}));
  const trial = trialIn(story);
  for (const passage of story.flavor) {
    for (const variant of variantsOf(passage)) {
      const markup = story.app.host.processText(passage, variant.text);
      // Once the story has rewritten the text, an offset in it says nothing about the source.
      const isInPlace = markup.length === variant.text.length;
      for (const { message, offset } of lintVariant(markup, templates, trial)) {
        const finding = mistakeAt({ passage, offset: variant.offset + (isInPlace ? offset : 0) }, message);
        findings.push({ ...finding, doubtful: LACKING.test(message) });
      }
      yield;
    }
  }
  return findings;
}
