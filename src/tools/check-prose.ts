import { tokensOf } from '../flavor/markup';
import { asTag } from '../flavor/tags';
import { variantsOf } from '../flavor/variants';
import type { Passage } from '../twee/story';
import { warningAt, type Finding } from './finding';
import { proseOf } from './flavor/lint-variant';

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
