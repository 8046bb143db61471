import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { compileStory } from '../support/compile-story';
import { format, openHtml, packText, type Page } from '../support/story';
import { story } from './shipped-story';

const variants = story.passages
  .filter(({ tags }) => tags.includes('in-cellar'))
  .flatMap(({ tags, text }) => text.split(/\n\s*\n/).map((line) => ({ tags, line: line.trim() })));
const written = new Set(variants.map(({ line }) => line));

const tagged = (...wanted: string[]) => variants.filter(({ tags }) => wanted.every((tag) => tags.includes(tag)));

describe('the lines written for the cellar', () => {
  it('cover each attack against each defense, and each turning point, for both fighters', () => {
    const cases = ['by-you', 'by-dinah'].flatMap((by) => [
      // The computer never gives up.
      ...['opening', 'cornered', ...(by === 'by-you' ? ['surrender'] : [])].map((moment) => [by, moment]),
      ...['punch', 'kick', 'knife'].flatMap((attack) => [
        ...['absorbed', 'knockout', 'heavy', 'light', 'desperate'].map((tag) => [by, attack, tag]),
        ...['block', 'dodge', 'retreat'].flatMap((defense) => ['hit', 'miss'].map((end) => [by, attack, defense, end])),
      ]),
    ]);
    expect(cases.filter((tags) => tagged(...tags).length === 0)).toEqual([]);
  });

  it('all differ, and are short enough for a phone', () => {
    expect(written.size).toBe(variants.length);
    expect([...written].filter((line) => line.length > 130)).toEqual([]);
  });

  it.each([
    ['a blade', /\b(knife|blade|stab\w*|slash\w*)\b/i, 'knife', ['punch', 'kick']],
    ['a kick', /\bkick(s|ed)?\b/i, 'kick', ['punch', 'knife']],
    ['a punch', /\b(punch\w*|jab|uppercut)\b/i, 'punch', ['kick', 'knife']],
    ['blood', /\b(blood\w*|bleed\w*|red)\b/i, 'topic-blood', ['miss', 'absorbed']],
  ])('mention %s only where there was one', (_what, words, needed, barred) => {
    const mentions = variants.filter(({ line }) => words.test(line));
    expect(mentions.length).toBeGreaterThan(0);
    expect(mentions.filter(({ tags }) => !tags.includes(needed) || barred.some((tag) => tags.includes(tag)))).toEqual(
      [],
    );
  });
});

describe('seeded fights in the built story', () => {
  let page: Page;

  beforeAll(async () => {
    const passages = story.passages.map((passage) =>
      passage.name === 'Cellar' ? { ...passage, text: passage.text.replace('scene', 'seed $seed scene') } : passage,
    );
    page = await openHtml(await compileStory({ ...story, passages }, { format, pack: packText() }), { keep: true });
    page.sugarcube.Config.history.maxStates = 1;
  });
  afterAll(() => page.close());

  /** Every line that the log showed. It drops old ones, so they are gathered as the fight goes. */
  function linesOfFight(seed: string, pick: (turn: number) => number): string[] {
    page.variables.seed = seed;
    page.go('Cellar');
    const shown = new Set<Element>();
    const gather = () => page.document.querySelectorAll('.hm-line').forEach((line) => shown.add(line));
    for (let turn = 0; !page.result(); turn++) {
      if (turn % 20 === 19) gather();
      page.choose(Math.min(pick(turn), page.choices().length - 1));
    }
    gather();
    page.click('Continue');
    for (const line of shown) line.querySelector('.hm-tally')?.remove();
    return [...shown].map((line) => line.textContent!.trim());
  }

  it('repeat no line in 95 of 100, and show no built-in line', async () => {
    const fights: string[][] = [];
    for (let fight = 0; fight < 100; fight++) {
      const varied = (turn: number) => Math.floor((fight + 1) * (turn + 1) ** 2 * Math.SQRT2) % 3;
      // Every other reader presses one button throughout, which uses up its lines soonest.
      fights.push(linesOfFight(`seed ${fight}`, fight % 2 ? varied : () => fight % 3));
      // Lets the test runner's own messages through.
      await setTimeout();
    }
    expect(fights.flat().length).toBeGreaterThan(1500);
    expect(fights.flat().filter((line) => !written.has(line) && !/ first\.$/.test(line))).toEqual([]);
    expect(fights.filter((lines) => new Set(lines).size === lines.length).length).toBeGreaterThanOrEqual(95);
    expect(page.problems()).toEqual([]);
  });
});
