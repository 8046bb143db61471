import { messageOf } from '../kernel/mistake';
import { jsonFields } from './parse-twee';
import { errorAt, findHeading, type Passage, type Story } from './story';
import { requireSugarCube } from './sugarcube-format';

/** What the StoryTitle and StoryData passages say. */
export interface StoryData {
  title: string;
  ifid?: string;
  start?: string;
  formatVersion?: string;
  /** `debug` is test mode. */
  options: string[];
  /** For Twine's library. */
  tags: string[];
  /** For Twine's map. */
  tagColors: Record<string, string>;
  zoom?: number;
}

export const STORY_DATA_FIELDS = ['ifid', 'format', 'format-version', 'start', 'options', 'tags', 'tag-colors', 'zoom'];

const IFID = /^[0-9A-F]{8}-[0-9A-F]{4}-[1-5][0-9A-F]{3}-[89AB][0-9A-F]{3}-[0-9A-F]{12}$/;

/** 32 or more hexadecimal digits, as a UUID of version 4. */
export const asIfid = (hex: string): string =>
  hex.toUpperCase().replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');

/** One to keep: no other story has it, even with the same title. */
export function freshIfid(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return asIfid(Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(''));
}

function readTitle(story: Story): string {
  const passage = findHeading(story.passages, 'StoryTitle');
  if (!passage?.text) return (story.name ?? story.path).replace(/\.twe*$|[\\\n]/gi, '') || 'Story';
  // SugarCube's page holds the title in a JavaScript string, and compilers escape it only for HTML.
  if (/[\\\n]/.test(passage.text)) throw errorAt(passage, 'StoryTitle must be one line, with no backslash.');
  return passage.text;
}

export function storyDataFields(passage: Passage): Record<string, unknown> {
  let json: Record<string, unknown> | undefined;
  try {
    json = jsonFields(passage.text || '{}');
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ');
    throw errorAt(passage, `StoryData is not JSON (${cause}). Use straight double quotes, and no comma before the }.`);
  }
  if (json) return json;
  throw errorAt(passage, 'StoryData must be a JSON object, such as { "start": "Start" }.');
}

export function readStoryData(story: Story): StoryData {
  const title = readTitle(story);
  const passage = findHeading(story.passages, 'StoryData');
  if (!passage) return { title, options: [], tags: [], tagColors: {} };

  const json = storyDataFields(passage);
  const text = (key: string): string | undefined => {
    const value = json[key] ?? '';
    if (typeof value !== 'string') throw errorAt(passage, `"${key}" in StoryData must be text in double quotes.`);
    return value || undefined;
  };
  const words = (key: string): string[] => {
    const value = json[key] ?? [];
    if (typeof value === 'string') return [value];
    if (Array.isArray(value) && value.every((word) => typeof word === 'string')) return value;
    throw errorAt(passage, `"${key}" in StoryData must be a list of words, such as ["one", "two"].`);
  };
  requireSugarCube(text('format') ?? 'SugarCube', '', { file: passage.file, line: passage.line });
  // Tweego also takes the form that a built page has in its comment.
  const ifid = text('ifid')
    ?.toUpperCase()
    .replace(/^UUID:\/\/(.*)\/\/$/, '$1');
  if (ifid && !IFID.test(ifid)) {
    throw errorAt(passage, `the "ifid" in StoryData is not a UUID. Use this one: "${freshIfid()}".`);
  }
  const colors = Object.entries(json['tag-colors'] ?? {});
  const tagColors = Object.fromEntries(colors.map(([tag, color]) => [tag, String(color)]));
  const zoom = typeof json.zoom === 'number' && json.zoom > 0 ? json.zoom : undefined;
  return {
    title,
    ifid,
    start: text('start'),
    formatVersion: text('format-version'),
    options: words('options'),
    tags: words('tags'),
    tagColors,
    zoom,
  };
}
