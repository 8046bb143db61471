import { JSDOM } from 'jsdom';

/** A story as the Twine app holds it. */
export interface TwineStory {
  name: string;
  ifid: string;
  start: number;
  options: string;
  tags: string[];
  zoom: number;
  tagColors: Record<string, string>;
  stylesheet: string;
  script: string;
  passages: { name: string; tags: string[]; position: string; size: string; text: string }[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const escape = (text: string) => text.replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** What Twine's Publish to File writes. */
export function publish(story: TwineStory, { source, version }: { source: string; version: string }): string {
  const colors = Object.entries(story.tagColors).map(
    ([tag, color]) => `<tw-tag name="${escape(tag)}" color="${escape(color)}"></tw-tag>`,
  );
  const passages = story.passages.map(
    ({ name, tags, position, size, text }, index) =>
      `<tw-passagedata pid="${index + 1}" name="${escape(name)}" tags="${escape(tags.join(' '))}" ` +
      `position="${position}" size="${size}">${escape(text)}</tw-passagedata>`,
  );
  const data =
    `<tw-storydata name="${escape(story.name)}" startnode="${story.start + 1}" creator="Twine" format="SugarCube" ` +
    `format-version="${version}" ifid="${story.ifid}" options="${story.options}" ` +
    `tags="${escape(story.tags.join(' '))}" zoom="${story.zoom}" hidden>` +
    `<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css">${story.stylesheet}</style>` +
    `<script role="script" id="twine-user-script" type="text/twine-javascript">${story.script}</script>` +
    `${colors.join('')}${passages.join('')}</tw-storydata>`;
  return source.replaceAll('{{STORY_NAME}}', () => escape(story.name)).replace('{{STORY_DATA}}', () => data);
}

/** What Twine's Import reads. */
export function importStory(html: string): TwineStory {
  const story = JSDOM.fragment(html).querySelector('tw-storydata')!;
  const all = (selector: string) => [...story.querySelectorAll(selector)];
  const attribute = (element: Element, name: string) => element.getAttribute(name) ?? '';
  const tagsOf = (element: Element) => attribute(element, 'tags').match(/\S+/g) ?? [];
  const code = (role: string) =>
    all(`[role=${role}]`)
      .map(({ textContent }) => textContent)
      .join('\n');
  return {
    name: attribute(story, 'name'),
    ifid: attribute(story, 'ifid'),
    start: all('tw-passagedata').findIndex((each) => attribute(each, 'pid') === attribute(story, 'startnode')),
    options: attribute(story, 'options'),
    tags: tagsOf(story),
    zoom: Number(attribute(story, 'zoom') || 1),
    tagColors: Object.fromEntries(all('tw-tag').map((tag) => [attribute(tag, 'name'), attribute(tag, 'color')])),
    stylesheet: code('stylesheet'),
    script: code('script'),
    passages: all('tw-passagedata').map((passage) => ({
      name: attribute(passage, 'name'),
      tags: tagsOf(passage),
      position: attribute(passage, 'position'),
      size: attribute(passage, 'size'),
      text: passage.textContent ?? '',
    })),
  };
}
