import { expect, it } from 'vitest';
import { builtInRegistry } from '../../src/built-in';
import type { FightEvent } from '../../src/kernel/fight';
import type { Options } from '../../src/kernel/options';
import { define } from '../../src/play/define';
import { fightSession } from '../../src/play/fight/fight-session';
import { checkFight, planFight } from '../../src/play/fight/open-fight';
import type { FightAction } from '../../src/play/session';
import { bareApp } from './bare-host';

function opened(ids: string[], options: Options) {
  const bare = bareApp();
  for (const id of ['you', 'dinah']) define(bare.app, 'fighter', id, {});
  bare.visit('Cellar');
  const call = checkFight(bare.app, { ids, options: { seed: '1', ...options }, links: {} });
  const session = fightSession(bare.app, planFight(bare.app, call));
  session.open();
  const actions = () => session.actions(session.state()!);
  return { ...bare, session, actions, take: (action: FightAction) => session.apply(session.state()!, action) };
}

it.each(Object.keys(builtInRegistry().catalog))('%s plays to its end with neither SugarCube nor a DOM', (rules) => {
  expect(globalThis).not.toHaveProperty('document');
  const options = { rules, result: '$result', win: 'After', lose: 'After' };
  const { app, variables, events, session, actions, take } = opened(['you', 'dinah'], options);

  const happened: FightEvent[] = [];
  for (let presses = 0; presses < 500 && !session.state()!.result; presses++) happened.push(...take(actions()[0]));

  const announced = events.flatMap(([name, detail]) => (name === ':fightturn' ? detail.events : []));
  expect(happened).toEqual(expect.arrayContaining(announced.slice(-3)));
  expect(events[0][0]).toBe(':fightstart');
  expect(events.filter(([name]) => name === ':fightend')).toEqual([[':fightend', variables.result]]);
  expect(actions()).toEqual([{ type: 'exit', id: 'continue', label: 'Continue' }]);
  take(actions()[0]);
  expect([app.host.passageName(), session.state()]).toEqual(['After', undefined]);
});

it('an action that is not listed does nothing', () => {
  const { session, take } = opened(['you', 'dinah'], { 'give-up': false });
  const before = session.state()!.match;
  const refused: FightAction[] = [
    { type: 'give-up', seat: 0 },
    { type: 'call-draw', seat: 0 },
    { type: 'choose', seat: 0, option: 'fly' },
    { type: 'choose', seat: 1, option: 'punch' },
    { type: 'stop' },
    { type: 'skip' },
    { type: 'follow' },
    { type: 'exit', id: 'rematch', label: '' },
  ];
  expect(refused.flatMap(take)).toEqual([]);
  expect(session.state()!.match).toEqual(before);
});

it('a fight with no person in it is watched or skipped, and then offers a rematch', () => {
  const { session, actions, take } = opened(['you', 'dinah'], { humans: 0 });
  expect(actions()).toEqual([{ type: 'next' }, { type: 'skip' }]);
  take({ type: 'skip' });
  take(actions()[0]);
  expect(session.state()).toMatchObject({ match: { state: { turns: 0 } } });
});

it('two applications share nothing', () => {
  const [first, second] = [bareApp(), bareApp()];
  define(first.app, 'fighter', 'you', {});
  expect(() => define(second.app, 'fighter', 'twin', { like: 'you' })).toThrow('There is no fighter "you"');
});
