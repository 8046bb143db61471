/** `<<party afresh true>>`: the adventure is begun again, and the rest of the story is left alone. */
import type { App } from '../../play/app';
import { optionsOf } from '../../play/definitions';
import { storeFight } from '../../play/fight/saved-fight';
import { readSaved, writeSaved } from '../../play/saving/saved';
import { heldIds, setCount, setMoney } from './bag';
import { campOf } from './camp';
import { careerOf } from './career';
import { partyOf } from './party';
import { restore } from './rest';
import { SAVED_SHAPES } from './saved';
import { unfinishedBattle } from './walking-out';

export function startAfresh(app: App): void {
  const everMembers = new Set([...partyOf(app).members, ...Object.keys(readSaved(app).progress ?? {})]);
  if (unfinishedBattle(app)) storeFight(app, undefined);
  for (const id of heldIds(app)) setCount(app, id, 0);
  setMoney(app, 0);
  const forgotten = Object.keys(SAVED_SHAPES).filter((part) => part !== 'party');
  writeSaved(app, Object.fromEntries(forgotten.map((part) => [part, undefined])));
  const careers = [...everMembers].filter((id) => optionsOf(app, 'fighter', id)).map((id) => careerOf(app, id));
  const camp = campOf(app, careers);
  restore(camp);
  camp.keep();
}
