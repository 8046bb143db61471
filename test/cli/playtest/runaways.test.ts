import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../support/folder';
import { playtestOf } from '../../support/playtest';

const SLOW = 300_000;

/** About half of the runs go to the trap. */
const storyWith = (trap: string) =>
  join(folderWith({ 'story.twee': `:: Start\n[[Trap]] [[Home]]\n\n:: Home\nSafe.\n\n:: Trap\n${trap}` }), 'story.twee');

async function expectCost(trap: string, cause: string, options: object = {}) {
  const report = await playtestOf(storyWith(trap), { runs: 5, steps: 40, ...options });
  const trapped = report.passages.find(({ passage }) => passage === 'Trap')!.runs;
  expect(report.unfinished).toMatchObject([{ passage: 'Trap', cause, runs: trapped }]);
  expect(report.endings).toMatchObject([{ passage: 'Home', runs: 5 - trapped }]);
  return report;
}

test.each([
  ['<<script>>for (;;);<</script>>', 'frozen', { timeLimit: 4 }],
  ['<<script>>Promise.resolve().then(() => { for (;;); })<</script>>', 'frozen', { timeLimit: 4 }],
  ['<<script>>for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));<</script>>', 'memory', { memoryLimit: 800 }],
])(
  '%s costs the runs that meet it, and is an error',
  async (trap, cause, limits) => {
    const { errors } = await expectCost(trap, cause, limits);
    expect(errors).toMatchObject([{ passage: 'Trap', path: ['Start', 'Trap'], message: /loop that never ends/ }]);
  },
  SLOW,
);

test.each([
  ['<<goto "Trap">>', 'redirects'],
  ['[[Again|Trap]] [[And again|Trap]]', 'steps'],
  ['<<timed 1s>><<goto "Trap">><</timed>>', 'steps'],
  ['<<run Engine.restart()>>', 'restarted'],
  ['<<run location.reload()>>', 'left-page'],
  ['<<fighter "you" health 1>><<fighter "ox" health 999 damage 9>><<fight "you" vs "ox" win [[Home]]>>', 'beaten'],
])(
  '%s costs the runs that meet it, and is named',
  async (trap, cause) => void expect((await expectCost(trap, cause)).errors).toEqual([]),
  SLOW,
);

test(
  'a story that waits for the network is named, and reaches no server',
  async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const inFrame = `<<run _line to new (jQuery("<iframe>").appendTo("body")[0].contentWindow.WebSocket)("${address.replace('http', 'ws')}")>>`;
    const trap = `${inFrame}<img src="${address}"><<run jQuery.get("${address}b"), fetch("${address}a").then(() => Engine.play("Home"))>>`;
    const report = await expectCost(trap, 'network');
    expect(report.requests.map((each) => each.address)).toEqual(expect.arrayContaining([`${address}a`, `${address}b`]));
    expect(requests).toBe(0);
  },
  SLOW,
);

test(
  'a story that never starts is not played two hundred times',
  async () => {
    const story = join(folderWith({ 'story.twee': ':: S [script]\nfor (;;);\n\n:: Start' }), 'story.twee');
    const report = await playtestOf(story, { timeLimit: 1, cores: 2 });
    expect(report).toMatchObject({ runs: 4, errors: [{ passage: 'StoryInit', runs: 4 }] });
  },
  SLOW,
);

test(
  'a page whose only link is <<back>> is no ending',
  async () => {
    const report = await playtestOf(storyWith('<<back>>'), { runs: 5 });
    expect([report.unreached, report.endings]).toMatchObject([[], [{ passage: 'Home', runs: 5 }]]);
  },
  SLOW,
);
