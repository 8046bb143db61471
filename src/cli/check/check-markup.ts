import { unknownName } from '../../core/nearest';
import { slipFor } from '../../flavor/lint-tags';
import { blankOut, tokensOf } from '../../flavor/markup';
import { isFlavorTag } from '../../flavor/tags';
import type { Passage } from '../story/story';
import { mistakeAt, type Finding } from './finding';
import { isComputed } from './fixed-arguments';
import type { RunningStory } from './running-story';

const LINK = /\[[<>]?(?:img)?\[([^[\]\n]+)\]/gi;

/** Comparing a name with every passage is slow, and a story with more broken links than this is unfinished. */
const MOST_GUESSES = 50;

function targetOf(inside: string): string {
  const [back, text] = inside.split('<-');
  return (text === undefined ? inside.replace(/^.*?(\||->)/, '') : back).trim().replace(/^~/, '');
}

/** Links and images that name a passage which does not exist. */
export function checkLinks({ passages, sugarcube }: RunningStory): Finding[] {
  const names = passages.map(({ name }) => name);
  let guesses = 0;
  return passages.flatMap((passage) =>
    Array.from(blankOut(passage.text, ({ gap }) => !gap).matchAll(LINK)).flatMap(({ 1: inside, index: offset }) => {
      const target = targetOf(inside);
      // SugarCube takes a target with one of these marks for an address.
      if (sugarcube.Story.has(target) || isComputed(target) || /[/.?#:]/.test(target)) return [];
      const guess = guesses++ < MOST_GUESSES ? slipFor(target, names) : undefined;
      return mistakeAt({ passage, offset }, unknownName('passage', target, guess ? [guess] : []).message);
    }),
  );
}

/** Unknown macros: any in flavor, where a trial sees only one branch of an `<<if>>`, and slips for ours elsewhere. */
export function checkMacroNames({ passages, sugarcube: { Macro }, tables }: RunningStory): Finding[] {
  const ours = [...Object.keys(tables), 'agree'].flatMap((name) => [name, `haymaker-${name}`]);
  const check = (passage: Passage): Finding[] =>
    tokensOf(passage.text).flatMap(({ macro, start: offset }) => {
      if (!macro || macro.startsWith('/') || Macro.has(macro) || Macro.tags.has(macro)) return [];
      const meant = slipFor(macro, ours);
      if (!meant && !passage.tags.some(isFlavorTag)) return [];
      return mistakeAt(
        { passage, offset },
        `macro <<${macro}>> does not exist${meant ? `. Did you mean <<${meant}>>?` : ''}`,
      );
    });
  return passages.flatMap(check);
}
