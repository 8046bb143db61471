import { Passage, Story } from 'extwee';
import type { Assembly } from './assemble';
import { escapeHtml } from './html';
import { withStandIns } from './stand-ins';
import type { StoryFormat } from './sugarcube-format';

/** Extwee's own last step leaves the title unescaped, and reads `$&` and `$'` in a story as patterns. */
export const fillFormat = ({ source }: StoryFormat, title: string, data: string): string =>
  source.replace(/\{\{STORY_(NAME|DATA)\}\}/g, (_, part) => (part === 'NAME' ? escapeHtml(title) : data));

export function compileWithExtwee(assembly: Assembly, format: StoryFormat): string {
  const { input, restore } = withStandIns(assembly);
  const story = new Story(input.title);
  story.IFID = input.ifid;
  story.start = input.start;
  story.format = 'SugarCube';
  story.formatVersion = format.version;
  story.storyJavaScript = input.script;
  story.storyStylesheet = input.style;
  story.zoom = input.zoom ?? 1;
  story.tagColors = input.tagColors;
  // Set all at once: addPassage searches the whole story each time.
  story.passages = input.passages.map(({ name, text, tags, layout }) => new Passage(name, text, tags, layout));

  // Extwee has no options, such as test mode.
  const data = story.toTwine2HTML().replace(' options hidden>', ` options="${input.options.join(' ')}" hidden>`);
  return restore(fillFormat(format, input.title, `<!-- UUID://${input.ifid}// -->${data}`));
}
