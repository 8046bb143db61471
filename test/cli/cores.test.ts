import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStory } from '../../src/cli/story/open-story';
import { withCores } from '../../src/cli/threads/with-cores';
import { finish } from '../../src/odds/slices';
import { checkCalls } from '../../src/tools/check/check-calls';
import { startedStory } from '../../src/tools/check/inspect-started';
import { joined, partsOf } from '../../src/tools/odds/in-parts';
import { matchupOf } from '../../src/tools/odds/matchup';
import { subjectHere, subjectOf } from '../../src/tools/odds/odds-jobs';
import { planFight } from '../../src/tools/odds/plan-fight';
import { portableOf } from '../../src/tools/odds/portable';
import { call, json, storyWith } from '../odds/command';

const CAST = `<<set $potions to 1, $hp to 9, $knives to 1>>
<<ruleset "mine" like "d20">>
<<maneuver "potion" heal "1d4" supply "$potions">><<maneuver "knife" supply "$knives">>
<<fighter "you" health 8>><<fighter "dinah" health 8 tactics "shrewd">>
<<fighter "al" health "$hp" attacks "potion">><<fighter "rat" health 4 damage "1d4">><<fighter "bat" health 3>>`;

async function fightsIn(init: string, more: string) {
  const opened = await openStory(storyWith(init, more));
  onTestFinished(opened.close);
  return finish(checkCalls(startedStory(opened.window, opened))).fights;
}

const portableIn = async (init: string, more: string) =>
  (await fightsIn(init, more)).map(({ story, call }) => portableOf([matchupOf(story, call)]));

test('another thread gives the figures that the story itself does', async () => {
  const fights = await fightsIn(
    CAST,
    `:: A\n<<fight "you" "dinah">><<fight "you" "dinah" rules "stances">>
<<fight "al" vs "2 rat" assume "$potions to 3">><<fight "al" vs "rat" rules "mine">>`,
  );
  const sides = fights.flatMap((fight) => Object.values(planFight(fight, (played) => played).sides!));
  expect(sides).toHaveLength(8);
  withCores({ cores: 2, memoryLimit: 1e6 }, (pool) => {
    // This takes the first thread for good.
    subjectOf([sides[0]], pool).start('simulate', { fights: 1e12 });
    for (const side of sides) {
      const [theirs, ours] = [subjectOf([side], pool), subjectHere([side])].map((subject) =>
        finish(subject.start('simulate', { fights: 50, seed: 'x' }).wait()),
      );
      expect(JSON.stringify(theirs)).toBe(JSON.stringify(ours));
    }
  });
});

test.each([
  'odds al vs 2 rat --fights 60000 --seed 4',
  'tune al vs 2 rat --vary rat.health --target 0.2 --best',
  'odds --all',
])('"%s" gives the same on one core and on three', async (line) => {
  const story = storyWith(CAST, ':: A\n<<fight "you" "dinah">>\n:: B\n<<fight "al" "you" vs "3 rat">>');
  expect(await json(story, `${line} --cores 3`)).toEqual(await json(story, line));
});

test('near the memory limit a thread is stopped, and its job is still done', async () => {
  const [{ story, call }] = await fightsIn(CAST, ':: A\n<<fight "al" vs "rat">>');
  const [rss, stop] = [
    vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(0),
    vi.spyOn(Worker.prototype, 'terminate'),
  ];
  onTestFinished(() => void vi.restoreAllMocks());
  withCores({ cores: 2, memoryLimit: 1000 }, (pool) => {
    const subject = subjectOf([matchupOf(story, call)], pool);
    const endless = subject.start('simulate', { fights: 1e12 });
    finish(subject.start('simulate', { fights: 1 }).wait());
    const moved = subject.start('simulate', { fights: 20_000 });
    rss.mockReturnValue(900e6);
    endless.wait().next();
    expect(stop).toHaveBeenCalledOnce();
    endless.cancel();
    expect(finish(moved.wait()).fights).toBe(20_000);
  });
});

test('--cores takes a whole number', async () => {
  expect(await call(storyWith(), 'odds you dinah --cores 0')).toMatchObject({ status: 2, stderr: /from 1 to/ });
});

test("a fight stays in its story only if the story's own tactics may play in it", async () => {
  const script =
    ":: S [script]\n['wi' + 'ld'].forEach((name) => setup.haymaker.addTactics('battle', name, { weigh: (_, all) => all.map(() => 1) }));";
  const [own, builtIn] = await portableIn(
    `${CAST}<<fighter "elk" tactics "wild">>`,
    `${script}\n:: A\n<<fight "al" vs "elk">><<fight "al" vs "rat">>`,
  );
  expect([own, builtIn]).toEqual([undefined, expect.any(Object)]);
});

test('a key changes with what its fight draws on, and with nothing else', async () => {
  const keyWith = async (more: string) => (await portableIn(CAST + more, ':: A\n<<fight "al" vs "rat">>'))[0]!.key;
  const key = await keyWith('');
  expect(await keyWith('<<fighter "bat" health 5>><<set $knives to 2>>')).toBe(key);
  for (const more of ['<<set $hp to 8>>', '<<maneuver "potion" heal 2>>']) expect(await keyWith(more)).not.toBe(key);
});

test('parts add up to the number asked for, and each has its own dice', () => {
  for (const fights of [1, 199, 777, 1_000_003]) {
    const parts = partsOf({ fights, seed: 1 });
    expect(parts.reduce((sum, part) => sum + part.fights!, 0)).toBe(fights);
    expect(new Set(parts.map(({ seed }) => seed)).size).toBe(parts.length);
  }
});

test('parts are weighed by their fights, and what a win leaves by their wins', () => {
  const part = (fights: number, wins: number, left?: number) => ({
    ...{ exact: false, fights, win: wins / fights, lose: 1 - wins / fights, draw: 0, endless: 0, turns: fights },
    costs: left
      ? [{ name: '$gems', kind: 'supply' as const, start: 0, spent: -left, left: [[left, 1] as [number, number]] }]
      : [],
  });
  expect(joined([part(10, 0), part(10, 5), part(30, 15, 4)])).toMatchObject({
    fights: 50,
    win: 0.4,
    turns: 22,
    margin: expect.closeTo(0.138, 3),
    costs: [
      {
        spent: -3,
        left: [
          [0, 0.25],
          [4, 0.75],
        ],
      },
    ],
  });
});
