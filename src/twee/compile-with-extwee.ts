import { Passage, Story } from 'extwee';
import type { Assembly } from './assemble';
import { escapeHtml } from './escape';
import type { StoryFormat } from './sugarcube-format';

/** Extwee's own last step leaves the title unescaped, and reads `$&` and `$'` in a story as patterns. */
export const fillFormat = ({ source }: StoryFormat, title: string, data: string): string =>
  source.replace(/\{\{STORY_(NAME|DATA)\}\}/g, (_, part) => (part === 'NAME' ? escapeHtml(title) : data));

export function compileWithExtwee(assembly: Assembly, format: StoryFormat): string {
  const story = new Story(assembly.title);
  story.IFID = assembly.ifid;
  story.start = assembly.start;
  story.format = 'SugarCube';
  story.formatVersion = format.version;
  story.storyJavaScript = assembly.script;
  story.storyStylesheet = assembly.style;
  story.zoom = assembly.zoom ?? 1;
  story.tagColors = Object.fromEntries(Object.entries(assembly.tagColors).map(([tag, hue]) => [escapeHtml(tag), hue]));
  // Set all at once: addPassage searches the whole story each time.
  story.passages = assembly.passages.map(({ name, text, tags, layout }) => new Passage(name, text, tags, layout));

  // Extwee has no test mode.
  const data = story.toTwine2HTML().replace(' options hidden>', ` options="${assembly.test ? 'debug' : ''}" hidden>`);
  return fillFormat(format, assembly.title, `<!-- UUID://${assembly.ifid}// -->${data}`);
}
