/** `<<encounter>>`, and the one that `meets` draws. */
import { within, withinDefinition } from '../../character/compiler';
import { parseCountedIds } from '../../character/counted-ids';
import { parseIds } from '../../character/lists';
import { seededDice, seedStream } from '../../kernel/dice';
import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import type { FightCall } from '../../play/call';
import { definitionsOf, optionsOf } from '../../play/definitions';
import { continueAction } from '../../play/fight/exits';
import { loadFight } from '../../play/fight/saved-fight';
import type { Start } from '../../play/module';
import type { Outlet } from '../../play/outlet';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { compileStoryCondition, evaluateCondition } from '../../play/story-formula';
import { partyLevel } from './career';

export interface Encounter {
  id: string;
  /** As `<<fight>>` lists them. */
  foes: string[];
  weight: number;
  options: Options;
}

export function acceptEncounter(app: App, id: string, changes: Options): void {
  const { foes, when } = { ...optionsOf(app, 'encounter', id), ...changes };
  if (!within('foes', () => parseCountedIds(foes)).length)
    throw new Mistake(`The encounter "${id}" needs foes, as in foes "1d3 wolf, bat".`);
  if (when !== undefined) within('when', () => compileStoryCondition(String(when), { names: { level: 1 } }));
}

/** Those in the place, and the one with that id. */
export function encountersAt(app: App, place: string): Encounter[] {
  const all = Object.entries(definitionsOf(app, 'encounter'));
  const here = all.filter(([id, options]) => id === place || parseIds(options.in).includes(place));
  if (!here.length)
    throw unknownName(
      'place',
      place,
      [...new Set(all.flatMap(([, options]) => parseIds(options.in)))],
      `To make one, put <<encounter "pack" in "${place}" foes "2 wolf">> in StoryInit.`,
    );
  return here.map(([id, options]) => ({
    id,
    foes: parseCountedIds(options.foes).map((foe) => (foe.count === '1' ? foe.id : `${foe.count} ${foe.id}`)),
    weight: Number(options.weight ?? 1),
    options,
  }));
}

function possibleAt(app: App, place: string): Encounter[] {
  const { met } = readSaved(app);
  const names = { level: partyLevel(app) };
  return encountersAt(app, place).filter(
    ({ id, weight, options: { once, when } }) =>
      weight &&
      !(once && met?.once.includes(id)) &&
      (when === undefined || withinDefinition('encounter', id, () => evaluateCondition(app, String(when), { names }))),
  );
}

/** Before the fight's `start`, any stands for the rest, so that a variable cannot bar the way back to a fight in progress. */
export function drawEncounter(app: App, place: string, seed: string, start?: Start): Encounter {
  const all = encountersAt(app, place);
  if (!start) return all.find(({ id }) => id === place) ?? all[0];
  const last = all.find(({ id }) => id === readSaved(app).met?.last);
  const others = possibleAt(app, place).filter(({ id }) => id !== last?.id);
  if (!others.length || (last && start === 'rematch')) return last ?? all[0];
  let roll = seededDice(seedStream(seed, 'encounter')).roll(
    1,
    others.reduce((total, { weight }) => total + weight, 0),
  );
  return others.find(({ weight }) => (roll -= weight) <= 0) ?? others[0];
}

export function noteMeeting(app: App, id: string): void {
  const { once = [] } = readSaved(app).met ?? {};
  const isSpent = optionsOf(app, 'encounter', id)?.once && !once.includes(id);
  writeSaved(app, { met: { last: id, once: isSpent ? [...once, id] : once } });
}

/** Where nothing can be met now, the reader walks on. */
export function standsIn(app: App, outlet: Outlet, call: FightCall, key: string): boolean {
  const { meets } = call.options;
  if (!meets || loadFight(app, key) || possibleAt(app, String(meets)).length) return false;
  const exit = ['flee', 'draw', 'win'].find((keyword) => typeof call.options[keyword] === 'string');
  // Without the link's own label and setter, which speak of a fight that there has not been.
  outlet.showMessage(app.say('adventure.quiet'), exit ? [continueAction(app, { ...call, links: {} }, exit)] : []);
  return true;
}
