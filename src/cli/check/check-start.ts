import type { OpenedStory } from '../story/open-story';
import type { Passage } from '../story/story';
import { mistakeAt, warningAt, withoutTitle, type Finding } from './finding';
import type { RunningStory } from './running-story';

/** The check has no real browser, so such an error may be only that. */
const MISSING_FEATURE = /is not (defined|a function|a constructor)|of null/;

/** The errors of the story's own start: its scripts, StoryInit and first passage. */
export function checkStart(
  { errors, warnings, passages: all, window }: OpenedStory,
  { passages }: RunningStory,
): Finding[] {
  const first = (window.SugarCube as { State: { passage: string } }).State.passage;
  const hasRun = ({ name, tags }: Passage): boolean => name === 'StoryInit' || name === first || tags.includes('init');
  const suspects = [...passages.filter(hasRun), ...passages.filter((passage) => !hasRun(passage))];

  // SugarCube logs each error in markup with its source, indented.
  const located = warnings.flatMap((warning) => {
    const [message, ...lines] = warning.split('\n\t');
    const source = lines.join('\n').replace(/…$/, '');
    const passage = source && suspects.find(({ text }) => text.includes(source));
    return passage ? mistakeAt({ passage, offset: passage.text.indexOf(source) }, withoutTitle(message)) : [];
  });

  const scripts = all.filter(({ tags }) => tags.includes('script'));
  const others = errors.filter((error) => !located.some(({ message }) => error.includes(message.replace(/\.$/, ''))));
  return located.concat(
    others.map((error) => {
      const named = all.find(({ name }) => error.includes(`[${name}]`));
      const passage = named ?? scripts[0] ?? suspects[0];
      const where = named || scripts.length < 2 ? '' : ' (this script or a later one)';
      const message = `As the story starts${where}: ${error
        .replace(/^Error( \[.*?\])?: /, '')
        .split('\n')[0]
        .replace(/\.?$/, '.')}`;
      return (MISSING_FEATURE.test(error) ? warningAt : mistakeAt)({ passage }, message);
    }),
  );
}
