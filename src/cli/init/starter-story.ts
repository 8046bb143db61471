import { battleStarter } from './battle-starter';
import { brawlStarter } from './brawl-starter';
import { gamebookStarter } from './gamebook-starter';
import type { Starter } from './starter';

/** By the rules that each is played under. */
export const STARTERS = { battle: battleStarter, gamebook: gamebookStarter, brawl: brawlStarter };

const heading = (title: string, ifid: string): string => `:: StoryTitle
${title}

:: StoryData
{
  "ifid": "${ifid}",
  "format": "SugarCube",
  "format-version": "2.30.0",
  "start": "Start"
}

`;

const FLAVOR_NOTE = `This starter prose is model-written. Replace it with your own.

A passage tagged "flavor" gives the fight its words, and its other tags say when.
Each paragraph is one variant. "haymaker check" lists the moments that still need some.

`;

const STYLE_CSS = `/* Every .css and .js file in this folder is built into the story. The fight inherits this font and these colours. */
body {
  background: #14181d;
  color: #e9e4d8;
  font-family: Georgia, serif;
}
`;

/** The files of a new story, by name. */
export const starterStory = ({ passages, flavor }: Starter, title: string, ifid: string): Record<string, string> => ({
  'story.twee': heading(title, ifid) + passages,
  'flavor.twee': FLAVOR_NOTE + flavor,
  'style.css': STYLE_CSS,
});
