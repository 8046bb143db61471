import { CliError } from '../cli-error';
import { trimText } from './parse-twee';
import { requireSugarCube } from './story-format';
import type { Passage } from './story';

const CODE = new Map([
  ['script', { name: 'Story JavaScript', tags: ['script'] }],
  ['style', { name: 'Story Stylesheet', tags: ['stylesheet'] }],
]);

/** The passages, script and styles of an HTML file published by Twine 2 or a Twee compiler. Nothing is run. */
export async function parsePublished(html: string, file: string): Promise<Passage[]> {
  // jsdom is slow to load, and a build never needs it.
  const { JSDOM, VirtualConsole } = await import('jsdom');
  const dom = new JSDOM(html, { includeNodeLocations: true, virtualConsole: new VirtualConsole() });
  try {
    const data = dom.window.document.querySelector('tw-storydata');
    if (!data) throw new CliError(`${file}: there is no Twine 2 story in this file. In Twine, use Publish to File.`);
    requireSugarCube(data.getAttribute('format') || 'SugarCube', data.getAttribute('format-version') ?? '', file, 1);
    if (!dom.window.document.querySelector('#script-sugarcube')) {
      throw new CliError(`${file}: this is an archive, which cannot be played. In Twine, use Publish to File.`);
    }
    return [...data.querySelectorAll('script, style, tw-passagedata')].map((element) => {
      const line = dom.nodeLocation(element)?.startLine ?? 1;
      const header = CODE.get(element.localName) ?? {
        name: element.getAttribute('name') ?? '',
        tags: (element.getAttribute('tags') ?? '').split(/\s+/).filter(Boolean),
      };
      return { ...header, ...trimText(element.textContent ?? '', line), file, line };
    });
  } finally {
    dom.window.close();
  }
}
