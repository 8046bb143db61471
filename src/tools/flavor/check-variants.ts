import type { Circumstances } from '../../flavor/circumstances';
import { grammarOf, templateNames } from '../../flavor/grammar';
import { blankOut, tokensOf } from '../../flavor/markup';
import { asTag } from '../../flavor/tags';
import { variantsOf } from '../../flavor/variants';
import type { Work } from '../../odds/slices';
import { idsOf } from '../../play/definitions';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import { fallbackRules } from '../../play/lineup';
import type { Passage } from '../../twee/story';
import { mistakeAt, warningAt, withoutErrorPrefix, type Finding } from '../finding';
import { likelyMeant } from '../likely-meant';
import type { RunningStory } from '../story/running-story';
import { COMPUTED_NAME, lintTags, type Names } from './check-tags';

interface VariantProblem {
  message: string;
  /** Where in the text. */
  offset: number;
}

/** A trial rendering. It returns each error with the markup that caused it. */
export type Trial = (markup: string) => { message: string; source: string }[];

/** A line is saved as it first appears, so these never run. */
const INTERACTIVE =
  /^(timed|repeat|type|link(app|prep)end|linkreplace|text(box|area)|checkbox|radiobutton|listbox|cycle)$/;
/** These act on the page, so a trial leaves them out. */
const HAS_SIDE_EFFECTS = /^(goto|audio|playlist|masteraudio|(haymaker-)?(affect|endfight))$/;

export const withoutSideEffects = (markup: string): string =>
  blankOut(markup, ({ macro }) => HAS_SIDE_EFFECTS.test(macro ?? ''));

/** `templates` are those that every line has. */
export function lintVariant(text: string, templates: readonly string[], trial: Trial): VariantProblem[] {
  const findings: VariantProblem[] = [];
  const prose = proseOf(text);
  for (const { 1: name, 2: apostrophe, index: offset } of prose.matchAll(/\?([A-Za-z][\w-]*)(['’]s\b)?/g)) {
    const inSameCase = templates.filter((known) => known < 'a' === name < 'a');
    const [beforeDash] = name.split('--');
    const meant = templates.includes(beforeDash) ? '' : likelyMeant(beforeDash, inSameCase);
    if (meant) findings.push({ offset, message: `?${name} is no template. Did you mean ?${meant}?` });
    else if (apostrophe && /^(actor|target)$/i.test(name)) {
      findings.push({
        offset,
        message: `?${name}${apostrophe} may mean "your" or "you are". Write ?${name}s, or use <<agree>>.`,
      });
    }
  }

  const live = tokensOf(text).find(({ macro }) => INTERACTIVE.test(macro ?? ''));
  if (live) return [...findings, { offset: live.start, message: `<<${live.macro}>> cannot run in a flavor line.` }];
  for (const { message, source } of trial(withoutSideEffects(text))) {
    findings.push({ offset: Math.max(0, text.indexOf(source.replace(/…$/, ''))), message });
  }
  return findings;
}

/** What is left once macros, tags, comments and verbatim text are blanked out. */
export const proseOf = (markup: string): string => blankOut(markup, ({ gap }) => !gap);

const MOMENT = { name: 'hit' };
const CIRCUMSTANCES: Omit<Circumstances, 'rules'> = {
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
  const named = (pattern: RegExp): string[] =>
    Array.from(source.matchAll(pattern), ([, id]) => asTag(id ?? COMPUTED_NAME));
  const offered = (question: string): string[] =>
    Object.keys(app.words).flatMap((key) => key.split(`${question}.`)[1]?.split('.')[0] ?? []);
  const fighters = [...new Set([...idsOf(app, 'fighter'), ...named(FIGHTER)])];
  return {
    by: fighters,
    on: fighters,
    in: [...new Set(named(SCENE)), ...offered('prematch.scene'), COMPUTED_NAME],
    rules: Object.keys(app.catalog),
    setting: offered('vote.setting'),
  };
}

/** Leaves out the errors that a later part of the story may cure, by setting a variable. */
function trialIn({ tools }: RunningStory): Trial {
  const isUnset = (name: string): boolean => !tools.app.host.variables()[name.replace('$', '')];
  return (markup) =>
    Array.from(
      tools.tryLine(markup, MOMENT, { ...CIRCUMSTANCES, rules: fallbackRules(tools.app) }).querySelectorAll('.error'),
      (error) => ({
        message: withoutErrorPrefix(String(error.textContent)),
        source: error.nextSibling?.textContent ?? '',
      }),
    ).filter(
      ({ message }) => !(/undefined|null|has no value/.test(message) && markup.match(/\$\w+|\b_\w+/g)?.some(isUnset)),
    );
}

/** The mistakes in the tags of any passage, and in each variant of flavor. `rules` are those of the story's fights. */
export function* checkFlavor(story: RunningStory, rules: readonly string[]): Work<Finding[]> {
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
      yield 0;
    }
  }
  return findings;
}

// In lower case it is surely a subject only after a conjunction: not in "the blow at ?target lands".
const FIXED_VERB =
  /\?(Actor|Target|(?<=\b(?:and|but|as|while|when|then|so|yet) \?)(?:actor|target)) (?!always|perhaps|sometimes|towards)(is|has|was|[a-z]+[^\Waisu]s)\b/g;
const LOST_CLICK = 'A line is saved as it looks, so a click can only lead to a passage. Put the rest in that passage.';

/** "?Actor swings" is right only while the actor is never the reader. */
function fixedVerbs(passage: Passage, prose: string): Finding[] {
  // With such a tag, or with `_exchange`, the writer may be telling the fighters apart already.
  if (passage.tags.some((tag) => /^(by|on)-/.test(asTag(tag)))) return [];
  return variantsOf(passage)
    .filter(({ text }) => !text.includes('_exchange'))
    .flatMap(({ text, offset }) =>
      Array.from(prose.slice(offset, offset + text.length).matchAll(FIXED_VERB), ({ 1: role, 2: verb, index }) =>
        warningAt(
          { passage, offset: offset + index },
          `"?${role} ${verb}" would read "${role < 'a' ? 'You' : 'you'} ${verb}". Use <<agree>> for the verb.`,
        ),
      ),
    );
}

/** Links with a setter, and links and buttons with something inside. */
function lostClicks(passage: Passage, prose: string): Finding[] {
  const { text } = passage;
  const setters = Array.from(prose.matchAll(/\[\[[^\]\n]*\]\[/g), ({ index }) => index);
  const bodies = tokensOf(text)
    .filter(({ macro, end }) => (macro === 'link' || macro === 'button') && !/^\s*<<\//.test(text.slice(end, end + 80)))
    .map(({ start }) => start);
  return [...setters, ...bodies].map((offset) => warningAt({ passage, offset }, LOST_CLICK));
}

/** Flavor that renders without an error, but not as its writer hopes. */
export function checkProse(passage: Passage): Finding[] {
  if (!passage.text) return [warningAt({ passage }, 'This flavor passage is empty. Write a line under its header.')];
  const prose = proseOf(passage.text);
  return [...fixedVerbs(passage, prose), ...lostClicks(passage, prose)];
}
