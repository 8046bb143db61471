import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { whatToFix } from '../../../src/tools/playtest/telling/fixes';
import { BOX, layOut } from '../../../src/tools/playtest/telling/map-layout';
import { planMap } from '../../../src/tools/playtest/telling/map-plan';
import { reportLines } from '../../../src/tools/playtest/telling/printed-report';
import { runLines } from '../../../src/tools/playtest/telling/printed-run';
import { playtestPage, reportBody, runsNamed } from '../../../src/tools/playtest/telling/report-page';
import { usualWay } from '../../../src/tools/playtest/telling/route';
import { runPage } from '../../../src/tools/playtest/telling/run-page';
import { HOSTILE, reportWith, runWith, seen, sprawling, troubled } from './made-up-reports';

const parsed = (page: string) => new JSDOM(page).window.document;
const texts = (root: ParentNode, selector: string) =>
  [...root.querySelectorAll(selector)].map((each) => each.textContent!.trim());

test.each([troubled('Den'), { ...troubled('Den'), from: 'Yard' }, sprawling(400)])(
  'the page, which the workshop shows too, names a flag only as the command’s (%#)',
  (report) => {
    const { textContent } = parsed(reportBody(report, { hasButtons: true }).markup).body;
    expect(textContent).toContain('What to fix');
    expect(textContent!.match(/.{0,40}(?<!command’s )--\w+/g)).toBeNull();
  },
);

describe('in a terminal', () => {
  test('a sound story with no fight has a short report', () => {
    expect(reportLines(reportWith()).join('\n')).toMatchInlineSnapshot(`
      "Playtest of The Mill
      200 runs by the shrewd player, with the seed "haymaker". ± is the 95% margin.

      WHAT TO FIX
        Nothing to fix. A fault in fewer than 1.9% of runs could have been missed.

      ENDINGS
        Passage  Share of runs  --replay
        Home      100.0% ±1.9%  shrewd-home"
    `);
  });

  test('a run reads as it was read', () => {
    expect(runLines(runWith('Mill')).join('\n')).toMatchInlineSnapshot(`
      "Run shrewd-bad

      :: Start
         The wheel turns. The wheel turns. The wheel turns. The wheel turns. The wheel
         turns. The wheel turns. The wheel turns. The wheel turns. The wheel turns.
         The wheel turns. The wheel turns. The wheel turns.
         Mill
       > Name: "Mill"
       ~ Waits 1.5 s
       > Mill

      :: Mill
       > Rat 2, then Swing
      !! Error: Mill

      The run was given up after 2 presses: it waited for the network, at "Mill"
      ("Mill"). It met 1 error."
    `);
  });

  test('any name fits 80 columns, and brings no control character', () => {
    const piece = fc.constantFrom('\u001b[2J', '\n', '\r', '\u009b', '\u202e', ' ', 'mill', 'x'.repeat(90));
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
        const name = pieces.join('');
        const lines = [...reportLines(troubled(name)), ...runLines(runWith(name))];
        expect(lines.filter((line) => line.length > 80 || /[\p{Cc}\u202e]/u.test(line))).toEqual([]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('an id is safe to paste into a shell', () => {
    const errors = [{ passage: 'Start', message: 'No', runs: 1, path: [], replay: "a';b" }];
    expect(reportLines(reportWith({ errors }))).toContain("     See it with --replay 'a'\\'';b'");
  });

  test('many errors are cut, and do not hide a trap', () => {
    const report = troubled('Mill');
    const errors = Array.from({ length: 30 }, (_, index) => ({
      ...report.errors[0],
      message: `Fault ${index}`,
      replay: `r${index}`,
    }));
    const text = reportLines({ ...report, errors }).join('\n');
    expect(text.match(/Fault/g)).toHaveLength(10);
    expect(text).toMatch(/and 20 more, which the command’s --json lists\.\n\n 11\. .* went round/);
  });

  test('every share has its margin', () => {
    const text = reportLines(troubled('Mill')).join('\n').replace('95% margin', '');
    expect(text.match(/% ±[\d.]+%/g)!.length).toBeGreaterThan(10);
    expect(text.replace(/% ±[\d.]+%/g, '')).not.toContain('%');
  });
});

describe('as a page', () => {
  test.each([HOSTILE, '__proto__', 'constructor', '</title></style><b>'])('the name %s stays text', (name) => {
    const tagsIn = (page: string) =>
      new Set(
        [...parsed(page).querySelectorAll('*')].map(
          (each) => `${each.tagName} ${each.getAttributeNames().filter((attribute) => !/length/i.test(attribute))}`,
        ),
      );
    const pages = (text: string) => [
      playtestPage(troubled(text), { runs: [runWith(text)] }),
      playtestPage(troubled(text), { hasButtons: true }),
      runPage(runWith(text), text),
    ];
    expect(pages(name).map(tagsIn)).toEqual(pages('Mill').map(tagsIn));
    const document = parsed(pages(name)[0]);
    expect(document.title).toBe(`${name}: playtest`);
    expect(document.querySelector('.fixes li')!.getAttribute('data-passage')).toBe(name);
    expect(document.querySelector('.place.is-error')!.getAttribute('data-passage')).toBe(name);
    expect(texts(document, '.run .alarm')).toEqual([`Error: ${name}`]);
  });

  test('a story with no fight has no word of fights, and no plot', () => {
    const main = parsed(playtestPage(reportWith())).querySelector('main')!;
    expect(texts(main, 'h2')).toEqual(['What to fix', 'The map', 'Endings']);
    expect(main.textContent).not.toMatch(/fight|health/i);
  });

  test('a story that never began still has its report', () => {
    const unfinished = [{ passage: 'StoryInit', runs: 200, replay: 'r', cause: 'no-start' as const }];
    const page = playtestPage(reportWith({ endings: [], unfinished, passages: [], ways: [] }));
    expect(texts(parsed(page), 'h2')).toEqual(['What to fix']);
  });

  test('only what moves is plotted', () => {
    const report = troubled('Mill');
    const passages = report.passages.map((each) => ({
      ...each,
      level: { low: 1, median: 1, high: 1 },
      money: undefined,
    }));
    expect(texts(parsed(playtestPage({ ...report, passages })), 'h3')).toEqual(['Health']);
  });

  test('it names the runs that are worth telling, the worst first', () => {
    expect(runsNamed(troubled('Mill'))).toEqual(['bad', 'well', 'lost', 'loop', 'home'].map((id) => `shrewd-${id}`));
  });

  test('a long run loses its middle, but not an error there', () => {
    const filler = Array.from({ length: 2000 }, () => ({ type: 'text' as const, text: 'On.' }));
    const run = { ...runWith('Mill'), told: [...filler, { type: 'error' as const, text: 'Deep' }, ...filler] };
    const document = parsed(playtestPage(troubled('Mill'), { runs: [run] }));
    const leftOut = texts(document, '.run .aside').map((text) => parseInt(text.replace(',', '')));
    expect(texts(document, '.run .alarm')).toEqual(['Error: Deep']);
    expect(leftOut).toHaveLength(2);
    expect(leftOut[0] + leftOut[1] + texts(document, '.run .text').length).toBe(4000);
  });
});

test('the usual way goes past an early defeat, by the commoner branch, and takes in a side room', () => {
  const runs = { Start: 200, Shop: 150, Dead: 130, Left: 50, Right: 20, Home: 70 };
  const ways = ['Start Shop', 'Shop Start', 'Start Dead', 'Start Left', 'Start Right', 'Left Home', 'Right Home'];
  const count = (passage: string) => runs[passage as keyof typeof runs];
  const report = reportWith({
    passages: Object.keys(runs).map((passage, depth) => seen(passage, count(passage), depth)),
    ways: ways.map((way) => way.split(' ')).map(([from, to]) => ({ from, to, runs: Math.min(count(from), count(to)) })),
    endings: ['Dead', 'Home'].map((passage) => ({ passage, runs: count(passage), replay: 'r', kind: 'tagged' })),
  });
  expect(usualWay(report).map(({ passage }) => passage)).toEqual(['Start', 'Shop', 'Left', 'Home']);
});

describe('the map', () => {
  const NAMES = Array.from({ length: 30 }, (_, index) => `P${index}`);
  const tangles = fc
    .array(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...NAMES), fc.integer({ min: 1, max: 200 })), {
      size: 'large',
    })
    .map((ways) =>
      reportWith({
        passages: NAMES.map((name) => seen(name)),
        ways: ways.map(([from, to, runs]) => ({ from, to, runs })),
      }),
    );

  test('has no box on another, and no way through a box, whatever the links', () => {
    fc.assert(
      fc.property(tangles, fc.constantFrom(2, 6), (report, inARow) => {
        const { centres, lines, left, width } = layOut(planMap(report, []), inARow);
        const isNear = (a: { x: number; y: number }, b: typeof a, scale: number) =>
          Math.abs(a.x - b.x) < BOX.width * scale && Math.abs(a.y - b.y) <= BOX.height * scale;
        expect(centres.filter((a) => centres.some((b) => a !== b && isNear(a, b, 1)))).toEqual([]);
        expect(
          lines.flatMap((line) => line.slice(1, -1)).filter((a) => centres.some((b) => isNear(a, b, 0.5))),
        ).toEqual([]);
        expect(centres.filter(({ x }) => !(x > left && x < left + width))).toEqual([]);
        expect(width).toBeLessThan(inARow * 150 + 65);
      }),
      { seed: 2, numRuns: 60, examples: [[sprawling(150), 2]] },
    );
  });

  test.each([5, 40, 150])('of %i passages has them all, within a phone and a desk', (size) => {
    const report = sprawling(size);
    const plan = planMap(report, []);
    expect(plan.places).toHaveLength(report.passages.length);
    expect(layOut(plan, 2).width).toBeLessThan(380);
    expect(layOut(plan, 6).width).toBeLessThan(1000);
  });

  test('of 2,000 passages has the most visited, joined up, and a rare one with an error', () => {
    const whole = sprawling(2000);
    const { passage } = whole.passages.filter(({ runs }) => runs < 15).at(-1)!;
    const report = { ...whole, errors: [{ passage, message: 'No', runs: 1, path: [], replay: 'r' }] };
    const { places, ways } = planMap(report, whatToFix(report));
    expect(places).toHaveLength(150);
    expect(places.filter(({ runs }) => runs < whole.runs).map((place) => place.passage)).toEqual([passage]);
    expect(new Set(ways.map(({ to }) => to)).size).toBe(149);
    const page = playtestPage(report);
    expect(page).toContain('the map has the 150 that are most visited');
    expect(page.length).toBeLessThan(600_000);
  });
});
