import { asTag, type Circumstances } from '../../flavor/circumstances';
import { grammarOf, templateNames } from '../../flavor/grammar';
import { blankOut, markupTokensOf } from '../../flavor/markup';
import { variantsOf } from '../../flavor/variants';
import type { Work } from '../../odds/slices';
import { fallbackRules } from '../../play/lineup';
import type { Passage } from '../../twee/story';
import { likelyMeant, mistakeAt, warningAt, withoutErrorPrefix, type Finding } from '../finding';
import { proseOf, type RunningStory } from '../story/running-story';
import { TEMPLATES_OF_MOMENTS } from '../strings/values';

/** A line is saved as it first appears, so these never run. */
const INTERACTIVE =
  /^(timed|repeat|type|link(app|prep)end|linkreplace|text(box|area)|checkbox|radiobutton|listbox|cycle)$/;
/** These act on the page, so a trial leaves them out. */
const HAS_SIDE_EFFECTS = /^(goto|audio|playlist|masteraudio|(haymaker-)?(affect|endfight))$/;

export const withoutSideEffects = (markup: string): string =>
  blankOut(markup, ({ macro }) => HAS_SIDE_EFFECTS.test(macro ?? ''));

const MOMENT = { name: 'hit' };
const CIRCUMSTANCES: Omit<Circumstances, 'rules'> = {
  people: [
    { id: 'someone', name: 'Someone', pronouns: 'she' },
    { id: 'you', name: 'You', pronouns: 'you' },
  ],
  muted: [],
  turn: 1,
};

/** What SugarCube says of a macro or a function that it does not have. */
const UNDEFINED_NAME = /does not exist|is not (defined|a function)/;

/** A message, and where in a variant's markup its cause stands. */
type VariantProblem = [offset: number, message: string];

/** `templates` are those that every line has. */
function templateProblems(markup: string, templates: readonly string[]): VariantProblem[] {
  const uses = [...proseOf(markup).matchAll(/\?([A-Za-z][\w-]*)(['’]s\b)?/g)];
  return uses.flatMap(({ 1: name, 2: apostrophe, index }): VariantProblem[] => {
    const inSameCase = templates.filter((known) => known < 'a' === name < 'a');
    const [beforeDash] = name.split('--');
    const meant = !templates.includes(beforeDash) && likelyMeant(beforeDash, inSameCase);
    if (meant) return [[index, `?${name} is no template. Did you mean ?${meant}?`]];
    if (!apostrophe || !/^(actor|target)$/i.test(name)) return [];
    return [[index, `?${name}${apostrophe} may mean "your" or "you are". Write ?${name}s, or use <<agree>>.`]];
  });
}

/** The errors of a trial rendering, but for those that a later part of the story may cure by setting a variable. */
function renderingProblems(markup: string, { tools }: RunningStory): VariantProblem[] {
  const interactive = markupTokensOf(markup).find(({ macro }) => INTERACTIVE.test(macro ?? ''));
  if (interactive) return [[interactive.start, `<<${interactive.macro}>> cannot run in a flavor line.`]];
  const tried = withoutSideEffects(markup);
  const shown = tools.tryLine(tried, MOMENT, { ...CIRCUMSTANCES, rules: fallbackRules(tools.app) });
  const isUnset = (name: string): boolean => !tools.app.host.variables()[name.replace('$', '')];
  return [...shown.querySelectorAll('.error')].flatMap((error): VariantProblem[] => {
    const message = withoutErrorPrefix(String(error.textContent));
    if (/undefined|null|has no value/.test(message) && tried.match(/\$\w+|\b_\w+/g)?.some(isUnset)) return [];
    const source = error.nextSibling?.textContent?.replace(/…$/, '') ?? '';
    return [[Math.max(0, markup.indexOf(source)), message]];
  });
}

/** The mistakes in a story's own text for a `line.` string. */
export function builtInLineProblems(markup: string, story: RunningStory): string[] {
  const { stockWords } = story.tools.app;
  const english = Object.keys(stockWords).flatMap((key) => (key.startsWith('line.') ? stockWords[key] : []));
  const names = [...TEMPLATES_OF_MOMENTS, ...(english.join(' ').match(/(?<=\?)[\w-]+/g) ?? [])];
  const values = Object.fromEntries(names.map((name) => [name.toLowerCase(), 'x']));
  const moment = { ...MOMENT, values };
  const templates = templateNames(grammarOf(moment, CIRCUMSTANCES.people, {}));
  // The story may have templates of its own, so a stray one is known by being left as it was.
  const shown = story.tools.tryLine(withoutSideEffects(markup), moment, {
    ...CIRCUMSTANCES,
    rules: fallbackRules(story.app),
  });
  const strays = Array.from(String(shown.textContent).matchAll(/(?<!\p{L})\?(\p{L}[\p{L}-]*)/gu), ([typed, name]) => {
    const meant = likelyMeant(name, templates);
    return `${typed} is no template. ${meant ? `Did you mean ?${meant}?` : 'Keep its English name, such as ?actor.'}`;
  });
  const braces = proseOf(markup).match(/\{[\w-]+\}/g) ?? [];
  const faults = renderingProblems(markup, story).map(([, message]) => message);
  return faults.length
    ? faults
    : [...strays, ...braces.map((value) => `A line takes templates such as ?actor, and not ${value}.`)];
}

/** The mistakes in each variant of flavor. */
export function* checkVariants(story: RunningStory): Work<Finding[]> {
  const templates = templateNames(grammarOf(MOMENT, CIRCUMSTANCES.people, {}));
  const findings: Finding[] = [];
  for (const passage of story.flavor) {
    for (const variant of variantsOf(passage)) {
      const markup = story.app.host.processText(passage, variant.text);
      // Once the story has rewritten the text, an offset in it says nothing about the source.
      const isInPlace = markup.length === variant.text.length;
      for (const [offset, message] of [...templateProblems(markup, templates), ...renderingProblems(markup, story)]) {
        const finding = mistakeAt({ passage, offset: variant.offset + (isInPlace ? offset : 0) }, message);
        findings.push({ ...finding, mayComeOfMissing: UNDEFINED_NAME.test(message) });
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
  const bodies = markupTokensOf(text)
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
