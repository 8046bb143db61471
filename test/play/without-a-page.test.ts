import { expect, it } from 'vitest';
import { define } from '../../src/play/define';
import { checkFight, openFight } from '../../src/play/fight/open-fight';
import { bareApp } from './bare-host';

it.each(['brawl', 'stances', 'closed-fists'])('%s plays to its end with neither SugarCube nor a DOM', (rules) => {
  expect(globalThis).not.toHaveProperty('document');
  const { app, variables, events, visit, outlet, page } = bareApp();
  define(app, 'fighter', 'you', {});
  define(app, 'fighter', 'dinah', {});
  visit('Cellar');
  const options = { rules, seed: '1', result: '$result', win: 'After', lose: 'After' };
  openFight(app, checkFight(app, { ids: ['you', 'dinah'], options, links: {} }))(outlet);

  for (let presses = 0; presses < 500 && !page().ending; presses++)
    page().choose(page().screen.choices.find(({ unavailable }) => !unavailable)!.option);

  expect(events[0][0]).toBe(':fightstart');
  expect(events.filter(([name]) => name === ':fightend')).toEqual([[':fightend', variables.result]]);
  expect(variables.result).toMatchObject({ outcome: page().ending!.verdict });
  page().ending!.actions[0].run();
  expect(app.host.passageName()).toBe('After');
  expect(variables.haymaker).not.toHaveProperty('fight');
});

it('two applications share nothing', () => {
  const [first, second] = [bareApp(), bareApp()];
  define(first.app, 'fighter', 'you', {});
  expect(() => define(second.app, 'fighter', 'twin', { like: 'you' })).toThrow('There is no fighter "you"');
});
