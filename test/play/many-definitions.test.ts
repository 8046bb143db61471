import { expect, it } from 'vitest';
import { apiOf } from '../../src/play/api';
import type { App } from '../../src/play/app';
import { define } from '../../src/play/define';
import { definitionsOf, tablesOf } from '../../src/play/definitions';
import { bareApp } from './bare-host';

/** A story that is starting up, until `begin`. */
function starting() {
  const { app, visit } = bareApp();
  const api = apiOf(app);
  for (const id of ['you', 'rat']) api.fighter(id, { health: 10 });
  return { app, api, begin: () => visit('Start') };
}

/** What each new passage does. */
function cloneSave({ host }: App): void {
  host.variables().haymaker = structuredClone(host.variables().haymaker);
}

it('start-up adds to one table, and leaves alone one that has been handed out', () => {
  const { app } = starting();
  define(app, 'maneuver', 'bite', { damage: '1d4' }, ['damage']);
  const growing = app.defined.maneuver;
  define(app, 'maneuver', 'claw', { damage: '1d4' });
  expect(app.defined.maneuver).toBe(growing);

  const handedOut = definitionsOf(app, 'maneuver');
  define(app, 'maneuver', 'claw', { damage: '1d8' });
  expect(handedOut.claw.damage).toBe('1d4');
  expect(definitionsOf(app, 'maneuver').claw.damage).toBe('1d8');
});

it('definitions are the same objects for as long as they say the same', () => {
  const { app, api, begin } = starting();
  begin();
  const first = definitionsOf(app, 'fighter');
  api.fighter('you', { health: 10 });
  expect(definitionsOf(app, 'fighter')).toBe(first);

  api.fighter('you', { health: 12 });
  const second = definitionsOf(app, 'fighter');
  expect([first.you.health, second.you.health]).toEqual([10, 12]);
  expect(second.rat).toBe(first.rat);

  cloneSave(app);
  expect(definitionsOf(app, 'fighter')).toBe(second);
  api.fighter('bat', {});
  expect(definitionsOf(app, 'fighter').you).toBe(second.you);

  // As when an older save is loaded.
  app.host.variables().haymaker = undefined;
  expect(definitionsOf(app, 'fighter')).toEqual(first);
});

it("the macros' tables are made again only when a stat comes or goes", () => {
  const { app, api, begin } = starting();
  begin();
  const before = tablesOf(app);
  api.fighter('you', { health: 12 });
  expect(tablesOf(app)).toBe(before);
  define(app, 'stat', 'grit', {});
  expect(tablesOf(app).fighter.options).toHaveProperty('grit');
  app.host.variables().haymaker = undefined;
  expect(tablesOf(app).fighter.options).not.toHaveProperty('grit');
});
