import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../build/paths';
import { labels } from '../battles/support';
import { health } from '../macros/support';
import { haymaker } from '../support/command';
import { folderWith } from '../support/folder';
import { play } from '../support/story';
import { exampleUnder, openingOf, pages, readPage } from './pages';
import { tour } from './tour';

// The tour shows that every example runs. These show that they do what the words beside them say.

const example = (page: string, heading: string) =>
  play(exampleUnder(`docs/${page}.md`, heading).replace(/<<fight .*(?=>>)/g, '$& seed 1'));

const GUIDES = pages.filter(({ file }) => file.startsWith('docs/guides/'));

const wordsIn = (counted: typeof pages) => counted.flatMap(({ text }) => text.match(/\S+/g)!).length;

test('the index lists the guides in order, and each leads to the next', () => {
  const listed = readPage('docs/README.md').text.match(/(?<=\(guides\/)[\w-]+\.md/g)!;
  expect(listed.map((name) => `docs/guides/${name}`).sort()).toEqual(GUIDES.map(({ file }) => file));
  const next = listed.map((name) => /^Next, .*\((.+)\)\.$/m.exec(readPage(`docs/guides/${name}`).text)?.[1]);
  expect(next).toEqual([...listed.slice(1), undefined]);
});

test.each(GUIDES)('$file opens with a story that runs, and a picture of it', async ({ text }) => {
  const opening = text.split(/^## /m)[0];
  expect(opening).toMatch(/```twee\n[^]*```\n\n<img /);
  const [, twee, picture] = /```twee\n([^]*?)```\n\n<img src="(.+?)".* alt="[^"]+">/.exec(opening)!;
  expect(statSync(inRoot('docs', 'guides', picture)).size).toBeLessThan(150_000);
  await tour(twee);
});

test('the guides together are under 8,000 words', () => {
  expect(wordsIn(GUIDES)).toBeLessThan(8000);
});

test('the whole manual is at most 36,386 words', () => {
  expect(wordsIn(pages.filter(({ file }) => file.startsWith('docs/')))).toBeLessThanOrEqual(36_386);
});

test('the first fight is five lines, and gives the reader 40 Health and five moves', async () => {
  expect(openingOf('first-fight').trim().split('\n')).toHaveLength(5);
  const page = await play(openingOf('first-fight'));
  expect(page.api.current().health).toEqual({ you: 40, wolf: 15, 'wolf-2': 15 });
  expect(labels(page)).toHaveLength(5);
});

test('the first battle leads on, with the wounds and the gold in the story', async () => {
  const page = await example('guides/first-fight', 'A battle');
  expect(Object.keys(page.api.current().health)).toEqual(['you', 'mira', 'rat', 'rat-2', 'rat-3']);
  expect(page.playToEnd()).toBe('win');
  const { you } = page.api.current().health;
  page.click('Continue');
  expect(page.text()).toMatch(new RegExp(`^You go on, with ${you} Health and [1-9]\\d? gold`));
});

test("the writer's lines are read at their moments", async () => {
  const page = await play(openingOf('reading-well').replace(/<<fight .*(?=>>)/, '$& seed 1'));
  page.playToEnd();
  expect(page.log()).toMatch(/^Something has been at the apples.*(closes on your ankle|teeth first).*throbs/);
  expect(page.log()).toMatch(/swing low|finds fur/);
});

test("the troll's odds, and the Health that tuning finds, are as the guide says", async () => {
  const { prose, text } = readPage('docs/guides/making-it-fair.md');
  const cwd = folderWith({ 'story/story.twee': openingOf('making-it-fair') });
  const [odds, tune] = await Promise.all(
    text.match(/(?<=^npx haymaker )(odds|tune).+/gm)!.map((call) => haymaker(call.split(' '), { cwd })),
  );
  const [careless, best] = odds.stdout.match(/[\d.]+%/g)!;
  expect(prose).toContain(`beats the troll ${careless}`);
  expect(prose).toContain(`wins ${best}`);
  const [, tuned, wins] = /^troll.health=(\d+) .* wins (.+%)/.exec(tune.stdout)!;
  expect(prose).toContain(`Health becomes ${tuned}, and a careless reader wins ${wins}`);
});

test.each([true, false])('whether the Knife is offered is whether it was taken: %s', async (offered) => {
  const page = await example('reference/rules-brawl', 'The brawl');
  if (offered) page.click('Take the knife');
  else page.go('Cellar');
  if (!page.text('.haymaker-choices').startsWith('Punch')) page.choose(0);
  expect(page.text('.haymaker-choices').includes('Knife')).toBe(offered);
});

test('the handlers count the damage dealt and pay for a win', async () => {
  const page = await example('reference/api', 'Events');
  page.api.fighter('you', { armor: 60 });
  page.click('Give up');
  page.click('Continue');
  expect(page.text()).toBe('You dealt 0 damage, and have 0 gold.');
  page.go('Cellar');
  page.playToEnd();
  expect(page.variables.gold).toBe(10);
  expect(page.variables.dealt).toBeGreaterThanOrEqual(40);
});

test('the strings example rewords the fight, and prints the whole table', async () => {
  const page = await example('reference/api', 'Strings');
  expect(page.text()).toMatch(/Exchange 1.*Nerve.*Run for it/);
  page.click('All the strings');
  await expect.poll(() => page.text('#strings'), { timeout: 60_000 }).not.toBe('');
  expect(JSON.parse(page.document.getElementById('strings')!.textContent!)).toEqual({ ...page.api.strings });
});

test('the grudge answers in kind', async () => {
  const page = await example('reference/api', 'Tactics of your own');
  const attacks: string[] = [];
  page.document.addEventListener(':fightturn', ({ detail }) => {
    const [{ attacker, attack }] = detail.events as unknown as { attacker: number; attack: string }[];
    if (attacker === 1 && health(page)[1] < 40) attacks.push(attack);
  });
  page.playToEnd(() => 1);
  expect(attacks.length).toBeGreaterThan(4);
  expect(new Set(attacks)).toEqual(new Set(['kick']));
});

test('the tug of war has its option, flavor and result, survives a reload, and makes a tournament', async () => {
  const tournament = ':: Cup\n<<tournament "you" "bram" "bram" rules "tug" humans 0>>';
  let page = await play(
    `${exampleUnder('docs/reference/api.md', 'A ruleset of your own').replace('rules "tug"', '$& seed 1')}\n${tournament}`,
  );
  expect(health(page)).toEqual([5, 6]);
  page.choose('Heave');
  const log = page.log();
  page = await page.reload();
  expect(page.log()).toBe(log);
  page.playToEnd();
  expect(page.log()).toContain('through the mud');
  const [you, bram] = health(page);
  expect(page.api.current().result).toMatchObject({ reason: 'slipped', grip: { you, bram } });
  page.go('Cup');
  expect(page.text()).toContain('Champion');
});
