import { blankOut, markupTokensOf } from '../../flavor/markup';
import { isFlavorTag, readTags, type Vocabulary } from '../../flavor/tags';
import { editDistance, unknownName } from '../../kernel/unknown-name';
import { tablesOf } from '../../play/definitions';
import { vocabularyFor } from '../../play/flavor/story-flavor';
import { isSlipForInit, RENAME_TO_INIT, type Passage } from '../../twee/story';
import { likelyMeant, mistakeAt, warningAt, type Finding } from '../finding';
import { isComputed } from '../story/fixed-arguments';
import { proseOf, type RunningStory } from '../story/running-story';

const LINK = /\[[<>]?(?:img)?\[([^[\]\n]+)\]/gi;

/** Comparing a name with every passage is slow, and a story with more broken links than this is unfinished. */
const MOST_GUESSES = 50;

function targetOf(inside: string): string {
  const [back, text] = inside.split('<-');
  return (text === undefined ? inside.replace(/^.*?(\||->)/, '') : back).trim().replace(/^~/, '');
}

/** Links and images that name a passage which does not exist. */
export function checkLinks({ passages, tools }: RunningStory): Finding[] {
  const names = passages.map(({ name }) => name);
  let guesses = 0;
  return passages.flatMap((passage) =>
    Array.from(proseOf(passage.text).matchAll(LINK)).flatMap(({ 1: inside, index: offset }) => {
      const target = targetOf(inside);
      // SugarCube takes a target with one of these marks for an address.
      if (tools.hasPassage(target) || isComputed(target) || /[/.?#:]/.test(target)) return [];
      const guess = guesses++ < MOST_GUESSES ? likelyMeant(target, names) : undefined;
      return mistakeAt({ passage, offset }, unknownName('passage', target, guess ? [guess] : []).message);
    }),
  );
}

const ourMacros = ({ app }: RunningStory): string[] =>
  [...Object.keys(tablesOf(app)), 'agree'].flatMap((name) => [name, `haymaker-${name}`]);

/** One of our macros with a bracket missing, or a space before its name, is no macro at all. */
export function checkBrackets(story: RunningStory): Finding[] {
  const broken = new RegExp(`<(?:< *)?(${ourMacros(story).join('|')}) +["'“]`, 'g');
  return story.passages.flatMap((passage) =>
    Array.from(blankOut(passage.text, ({ gap, element }) => !gap && !element).matchAll(broken), (match) =>
      mistakeAt(
        { passage, offset: match.index },
        `This is not read as a macro. Write <<${match[1]} …>>, with two brackets at each end, and close each quote.`,
      ),
    ),
  );
}

/** Unknown macros: any in flavor, where a trial sees only one branch of an `<<if>>`, and slips for ours elsewhere. */
export function checkMacroNames(story: RunningStory): Finding[] {
  const ours = ourMacros(story);
  const check = (passage: Passage): Finding[] =>
    markupTokensOf(passage.text).flatMap(({ macro, start: offset }) => {
      if (!macro || story.tools.hasMacro(macro)) return [];
      if (macro.startsWith('/')) {
        const name = macro.slice(1);
        const message = `macro <<${macro}>> does not exist. Remove it: <<${name}>> has no closing tag.`;
        return ours.includes(name) ? mistakeAt({ passage, offset }, message) : [];
      }
      const meant = likelyMeant(macro, ours);
      if (!meant && !passage.tags.some(isFlavorTag)) return [];
      const message = `macro <<${macro}>> does not exist${meant ? `. Did you mean <<${meant}>>?` : ''}`;
      return { ...mistakeAt({ passage, offset }, message), mayComeOfMissing: !meant };
    });
  return story.passages.flatMap(check);
}

/** A header that is indented, has one colon, or was typed into a passage in Twine. */
const STRAY_HEADER = /^[ \t]*(?::: ?StoryInit\b|::? ?[^\n[]+\[flavou?r )/gim;
const TAGS_GO_HERE = 'This is not flavor yet. Its tags go in square brackets after its name, as in [flavor hit].';

/** Why a passage that nothing leads to does not do what its writer meant. */
function whyUnused({ name, tags, text }: Passage, vocabularies: Vocabulary[]): string | undefined {
  if (isSlipForInit(name)) return `"${name}" ${RENAME_TO_INIT}`;
  if (/[(<]flavou?r /i.test(name) || /^\[flavou?r /i.test(text)) return TAGS_GO_HERE;
  const hasMoment = (words: string[]): boolean => vocabularies.some((each) => readTags(words, each).conditions.moment);
  const joined = tags.find((tag) => hasMoment(/^flavou?r[-_+/;](.+)/i.exec(tag)?.slice(1) ?? []));
  if (joined) return `"${joined}" is read as one tag. Give "flavor" and the moment as two.`;
  // A tag that is nearly "flavor" is reported as a slip.
  if (hasMoment(tags) && !tags.some((tag) => /^flavou?r,/i.test(tag) || editDistance(tag, 'flavor') < 3)) {
    return 'Nothing leads to this passage. If it is for the fight, add the tag "flavor".';
  }
  return undefined;
}

function strayHeaders(passage: Passage): Finding[] {
  return Array.from(proseOf(passage.text).matchAll(STRAY_HEADER), ({ index: offset }) =>
    warningAt(
      { passage, offset },
      `This line is shown as text in "${passage.name}". In a file, a header starts at the margin with two colons. ` +
        'In Twine, make a new passage.',
    ),
  );
}

/** Passages that the story never uses, because of a slip in a name, the tags or the header itself. */
export function checkHeaders({ passages, source, app }: RunningStory): Finding[] {
  const vocabularies = Object.keys(app.catalog).map((id) => vocabularyFor(app, id));
  const isUsed = ({ name, tags }: Passage): boolean =>
    tags.includes('init') || (name === app.host.passageName() && !isSlipForInit(name)) || source.includes(name);
  return passages.flatMap((passage) => {
    const message = passage.tags.some(isFlavorTag) ? undefined : whyUnused(passage, vocabularies);
    return [...(message && !isUsed(passage) ? [warningAt({ passage }, message)] : []), ...strayHeaders(passage)];
  });
}
