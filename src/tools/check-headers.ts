import { isFlavorTag, readTags, type Vocabulary } from '../flavor/tags';
import { editDistance } from '../kernel/unknown-name';
import { vocabularyFor } from '../play/flavor/story-flavor';
import type { Passage } from '../twee/story';
import { isSlipForInit, RENAME_TO_INIT } from '../twee/story-init';
import { warningAt, type Finding } from './finding';
import { proseOf } from './flavor/lint-variant';
import type { RunningStory } from './running-story';

/** A header that is indented, has one colon, or was typed into a passage in Twine. */
const STRAY_HEADER = /^[ \t]*(?::: ?StoryInit\b|::? ?[^\n[]+\[flavou?r )/gim;
const TAGS_GO_HERE = 'This is not flavor yet. Its tags go in square brackets after its name, as in [flavor hit].';

/** Why a passage that nothing leads to does not do what its writer meant. */
function whyIdle({ name, tags, text }: Passage, vocabularies: Vocabulary[]): string | undefined {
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
    const message = passage.tags.some(isFlavorTag) ? undefined : whyIdle(passage, vocabularies);
    return [...(message && !isUsed(passage) ? [warningAt({ passage }, message)] : []), ...strayHeaders(passage)];
  });
}
