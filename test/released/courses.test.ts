/** The same seed and choices give the same fight, and an old save plays on as it would have. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { play, type Page } from '../support/story';
import { playCourse, watchCourse, withSignedFlavor, type Course } from './course';

const inReleased = (...path: string[]) => inRoot('test', 'fixtures', 'released', ...path);
const read = (...path: string[]) => readFileSync(inReleased(...path), 'utf8');

/** The release left some blows of a free-for-all untold, so which lines are picked there is no promise. */
const FREE_FOR_ALLS = ['stances-free-for-all', 'from-stances'];

function pin(file: string, { steps, variables }: Course) {
  const lines = steps.map((step) => JSON.stringify(step)).join(',\n');
  writeFileSync(file, `{"steps":[\n${lines}\n],"variables":${JSON.stringify(variables)}}\n`, { flag: 'wx' });
}

describe.each(readdirSync(inReleased()))('release %s', (release) => {
  /** With PIN_COURSES set, a course that has no file yet is written. None is ever written over. */
  async function expectCourse(name: string, page: Page, begin: () => void, done: () => unknown) {
    const file = inReleased(release, 'played', `${name}.json`);
    const isNew = process.env.PIN_COURSES && !existsSync(file);
    const pinned: Course | undefined = isNew ? undefined : JSON.parse(readFileSync(file, 'utf8'));
    const news = watchCourse(page);
    begin();
    const course = await playCourse(page, news, done, pinned);
    expect(page.problems()).toEqual([]);
    if (!pinned) return pin(file, course);

    // Events and results may gain fields. Those that were released keep their values.
    for (const [at, { flavor, ...facts }] of pinned.steps.entries()) {
      expect(course.steps[at], `after press ${at}`).toMatchObject(facts);
      if (!FREE_FOR_ALLS.includes(name)) expect(course.steps[at].flavor, `flavor after press ${at}`).toEqual(flavor);
    }
    expect(course.steps).toHaveLength(pinned.steps.length);
    expect(course.variables).toMatchObject(pinned.variables);
  }

  const hasOwnFile = existsSync(inReleased(release, 'seeded.twee'));
  const seeded = withSignedFlavor(read(release, hasOwnFile ? 'seeded.twee' : 'story.twee'));
  const passages = [...seeded.matchAll(/^:: (\S+) \[seeded]/gm)].map(([, name]) => name);

  test.each(passages)('the seeded fight %s goes as it did, turn by turn', async (name) => {
    const page = await play(seeded);
    const begin = () => page.go(name);
    await expectCourse(name, page, begin, () => page.variables.last);
  });

  const saves = readdirSync(inReleased(release)).filter((name) => name.endsWith('.json'));

  test.each(saves)('the save %s plays on as it did, turn by turn', async (name) => {
    const page = await play(withSignedFlavor(read(release, 'story.twee')));
    const load = () => {
      page.sugarcube.State.unmarshalForSave(page.window.JSON.parse(read(release, name)).state);
      page.sugarcube.Engine.show();
    };
    await expectCourse(`from-${name.replace('.json', '')}`, page, load, () => page.passage === 'End');
  });
});
