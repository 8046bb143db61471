import { findPack } from '../twee/pack-markers';
import type { PageToRun } from '../twee/page-to-run';
import type { Passage } from '../twee/story';
import { isInit } from '../twee/story-init';
import { mistakeAt, warningAt, withoutTitle, type Finding } from './finding';
import type { RunningStory } from './running-story';

/** What whoever started a story saw of its start. */
export interface StartLog extends Pick<PageToRun, 'olderSugarCube'> {
  /** All that the page was built from, scripts too. */
  passages: Passage[];
  /** Alerts, console errors and uncaught exceptions. */
  errors: string[];
  /** Console warnings. */
  warnings: string[];
  /** Scripts that the page asked for and did not get. */
  missingScripts: string[];
  /** How to have the story run in a newer SugarCube, where that is not by the command's flag. */
  formatAdvice?: string;
}

/** The story may not be in a real browser, so such an error may be only that. */
const MISSING_FEATURE = /is not (defined|a function|a constructor)|of null/;

const PACK_FIRST =
  'In Twine, paste the pack at the very top of Story JavaScript. With Tweego, name it first: tweego haymaker.js story.';

const scriptsOf = (passages: Passage[]): Passage[] => passages.filter(({ tags }) => tags.includes('script'));

/** The first use of `setup.haymaker` in a script that runs ahead of a copy of the pack. */
export function checkPackOrder(passages: Passage[], started: boolean): Finding[] {
  const scripts = scriptsOf(passages);
  const holder = scripts.findIndex(({ text }) => findPack(text));
  for (const passage of scripts.slice(0, holder + 1)) {
    // An indented use is most likely in a function, which runs later.
    const use = started ? /^setup\.haymaker\./m : /\bsetup\.haymaker\b/;
    const offset = passage.text.slice(0, findPack(passage.text)?.start).search(use);
    if (offset < 0) continue;
    const cause = 'This uses setup.haymaker before the pack has run';
    return started
      ? [warningAt({ passage, offset }, `${cause}, unless "haymaker build" makes the page. ${PACK_FIRST}`)]
      : [mistakeAt({ passage, offset }, `${cause}, so the story has no fights. ${PACK_FIRST}`)];
  }
  return [];
}

/** The errors of the story's own start: its scripts, StoryInit and first passage. */
export function checkStart({ errors, warnings, passages: all }: StartLog, { passages, app }: RunningStory): Finding[] {
  const first = app.host.passageName();
  const hasRun = (passage: Passage): boolean => isInit(passage) || passage.name === first;
  const suspects = [...passages.filter(hasRun), ...passages.filter((passage) => !hasRun(passage))];

  // SugarCube logs each error in markup with its source, indented.
  const located = warnings.flatMap((warning) => {
    const [message, ...lines] = warning.split('\n\t');
    const source = lines.join('\n').replace(/…$/, '');
    const passage = source && suspects.find(({ text }) => text.includes(source));
    return passage ? mistakeAt({ passage, offset: passage.text.indexOf(source) }, withoutTitle(message)) : [];
  });

  const scripts = scriptsOf(all);
  const others = errors.filter((error) => !located.some(({ message }) => error.includes(message.replace(/\.$/, ''))));
  const unlocated = others.map((error) => {
    const named = all.find(({ name }) => error.includes(`[${name}]`));
    const passage = named ?? scripts[0] ?? suspects[0];
    const where = named || scripts.length < 2 ? '' : ' (this script or a later one)';
    const cause = error.replace(/^Error( \[.*?\])?: /, '').split('\n')[0];
    const message = `As the story starts${where}: ${cause.replace(/\.?$/, '.')}`;
    return (MISSING_FEATURE.test(error) ? warningAt : mistakeAt)({ passage }, message);
  });
  return [...located, ...unlocated].map((finding) => ({ ...finding, doubtful: true }));
}
