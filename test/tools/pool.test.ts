import { expect, test } from 'vitest';
import { Mistake } from '../../src/kernel/mistake';
import { finish } from '../../src/odds/slices';
import { createPool } from '../../src/tools/threads/pool';
import { createServer } from '../../src/tools/threads/serve';

/** A pool whose threads each take one step for every step of a wait. */
function poolOf(size: number) {
  const begun: number[] = [];
  const jobs = {
    *double(number: number) {
      begun.push(number);
      for (let step = 0; step < 5; step++) yield 0;
      if (number < 0) throw new Mistake('Too low.', { code: 'other', definition: { kind: 'fighter', id: 'rat' } });
      return number * 2;
    },
  };
  const step = () => servers.map((server) => server.step());
  const pool = createPool<typeof jobs>(step);
  const servers = Array.from({ length: size }, () => {
    const server = createServer(jobs, (reply) => hear(structuredClone(reply)));
    const hear = pool.join(server.take);
    return server;
  });
  return { pool, begun, step };
}

test('jobs run side by side, in the order asked', () => {
  const { pool, begun, step } = poolOf(2);
  const tasks = [1, 2, 3].map((number) => pool.start('double', number));
  step();
  expect([begun, pool.waiting()]).toEqual([[1, 2], 1]);
  expect(tasks.map((task) => finish(task.wait()))).toEqual([2, 4, 6]);
  expect(step()).toEqual([false, false]);
});

test('a Mistake comes back with its facts, and the thread goes on', () => {
  const { pool } = poolOf(1);
  const [bad, good] = [-1, 1].map((number) => pool.start('double', number));
  expect(() => finish(bad.wait())).toThrow(
    expect.objectContaining({ name: 'Mistake', facts: { code: 'other', definition: { kind: 'fighter', id: 'rat' } } }),
  );
  expect(finish(good.wait())).toBe(2);
});

test('a job stops once nobody wants it, and one with a key is done once', () => {
  const { pool, begun, step } = poolOf(1);
  const [first, second] = [1, 1].map((number) => pool.start('double', number, { key: 'one' }));
  first.cancel();
  expect(finish(second.wait())).toBe(2);
  expect(finish(pool.start('double', 1, { key: 'one' }).wait())).toBe(2);
  const dropped = pool.start('double', 5);
  step();
  dropped.cancel();
  expect([step(), begun]).toEqual([[false], [1, 5]]);
});

test('an urgent job takes the thread of another, which is done afterwards', () => {
  const { pool, begun, step } = poolOf(1);
  const usual = pool.start('double', 1);
  step();
  expect(finish(pool.start('double', 2, { isUrgent: true }).wait())).toBe(4);
  expect([finish(usual.wait()), begun]).toEqual([2, [1, 2, 1]]);
});
