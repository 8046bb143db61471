import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { press } from '../battles/support';
import { buildFolder, buildTwee, openHtml, type Page } from '../support/story';
import { docsFiles } from './pages';

const EMPTY =
  /: damage\b|every turn, lasts|(^|\s)0 damage|\b0 times in 100|A figure that|\{|undefined|NaN|\b(about|rules)\.\w/;

/** The name of all that the story defines, and of each type of damage. */
function namesIn(source: string): string[] {
  const calls = [...source.matchAll(/<<(?:maneuver|item|status|gear|stat) "([^"]+)"([^]*?)>>/g)];
  return calls.flatMap(([, id, options]) => [
    /\bname "([^"]+)"/.exec(options)?.[1] ?? id[0].toUpperCase() + id.slice(1).replaceAll('-', ' '),
    ...(/\btype "([^"]+)"/.exec(options)?.slice(1) ?? []),
  ]);
}

function readRules(page: Page) {
  const texts = (selector: string) => [...page.document.querySelectorAll(selector)].map((each) => each.textContent!);
  return { terms: texts('.hm-sheet dt'), meanings: texts('.hm-sheet dd'), lines: texts('.hm-sheet-body > p') };
}

const recipes = docsFiles('.twee').map((file) => [file, readFileSync(inRoot(file), 'utf8')]);
const stories: [string, () => string | Promise<string>][] = [
  ...['story', 'starters/battle', 'starters/gamebook'].map((folder): [string, () => Promise<string>] => [
    folder,
    () => buildFolder(inRoot(folder)),
  ]),
  ...recipes
    .filter(([, source]) => /<<fight .* vs /.test(source))
    .map(([file, source]): [string, () => string] => [file, () => buildTwee(source)]),
];

test.each(stories)(
  'the Rules of each battle in %s explain all that they name',
  { timeout: 60_000 },
  async (_, build) => {
    const page = await openHtml(await build());
    const passages = [...page.document.querySelectorAll('tw-passagedata')];
    const sources = passages.map(({ textContent }) => textContent!);
    const names = [...namesIn(sources.join('\n')), 'Stun', 'On guard', 'Poison', 'Armor', 'Power', 'Speed'];
    let battles = 0;
    for (const passage of passages.filter(({ textContent }) => textContent!.includes('<<fight '))) {
      page.go(passage.getAttribute('name')!);
      if (page.text().includes('Discard it')) page.click('Discard it');
      if (
        !page.document.querySelector(
          '.passage .haymaker:not([data-rules=brawl], [data-rules=stances], [data-rules=closed-fists])',
        )
      )
        continue;
      battles++;
      press(page, 'rules');
      for (const isDiceShown of [false, true]) {
        const { terms, meanings, lines } = readRules(page);
        const text = [...meanings, ...lines].join('\n');
        const isNamed = (name: string) =>
          text
            .split(name)
            .slice(1)
            .some((after) => !/^\p{L}/u.test(after));
        const entries = terms.map((term) => term.toLowerCase());
        expect(names.filter((name) => isNamed(name) && !entries.includes(name.toLowerCase()))).toEqual([]);
        expect(
          meanings.filter(
            (meaning, place) => !meaning || (meaning.endsWith(`: ${terms[place]}.`) && !meaning.includes('. ')),
          ),
        ).toEqual([]);
        expect(text).not.toMatch(EMPTY);
        if (!isDiceShown) expect(meanings.join('\n')).not.toMatch(/\dd\d|[≤≥]/);
        press(page, 'show-dice');
      }
    }
    expect(battles).toBeGreaterThan(0);
  },
);
