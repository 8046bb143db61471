import { blankOut, tokensOf } from '../flavor/markup';
import { isFlavorTag } from '../flavor/tags';
import { unknownName } from '../kernel/unknown-name';
import { tablesOf } from '../play/definitions';
import type { Passage } from '../twee/story';
import { mistakeAt, type Finding } from './finding';
import { isComputed } from './fixed-arguments';
import { slipFor } from './flavor/lint-tags';
import { proseOf } from './flavor/lint-variant';
import type { RunningStory } from './running-story';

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
      const guess = guesses++ < MOST_GUESSES ? slipFor(target, names) : undefined;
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
    tokensOf(passage.text).flatMap(({ macro, start: offset }) => {
      if (!macro || story.tools.hasMacro(macro)) return [];
      if (macro.startsWith('/')) {
        const name = macro.slice(1);
        const message = `macro <<${macro}>> does not exist. Remove it: <<${name}>> has no closing tag.`;
        return ours.includes(name) ? mistakeAt({ passage, offset }, message) : [];
      }
      const meant = slipFor(macro, ours);
      if (!meant && !passage.tags.some(isFlavorTag)) return [];
      const message = `macro <<${macro}>> does not exist${meant ? `. Did you mean <<${meant}>>?` : ''}`;
      return { ...mistakeAt({ passage, offset }, message), doubtful: !meant };
    });
  return story.passages.flatMap(check);
}
