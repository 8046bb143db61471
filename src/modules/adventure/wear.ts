/** Putting gear on and taking it off. What is worn is not in the bag. */
import { Mistake } from '../../kernel/mistake';
import type { App } from '../../play/app';
import { onceWhileReading } from '../../play/reading';
import { betweenFights, refuse, type Act } from './act';
import { addToBag, countOf, roomFor } from './bag';
import { campOf } from './camp';
import { careerOf, sharesSlot, type Career } from './career';
import { goodOf, type Good } from './goods';
import { campAfter, movingMaximums } from './maximums';
import { statsIn } from './member';
import { nameIn } from './naming';
import { changeProgress, type Progress } from './saved';

export interface Difference {
  label: string;
  from: number;
  to: number;
}

function gearOf(app: App, id: string): Good {
  const good = goodOf(app, id);
  if (good.kind !== 'gear') throw new Mistake(`"${id}" is an item, and only <<gear>> can be worn.`);
  return good;
}

const mayWear = ({ id, classes }: Career, { wearers }: Good): boolean =>
  !wearers.length || wearers.some((wearer) => wearer === id || classes.includes(wearer));

/** The pieces that must come off for this one to go on. */
export const displacedBy = ({ worn }: Career, piece: Good): Good[] => worn.filter((other) => sharesSlot(other, piece));

function progressWith({ progress, starting }: Career, removed: Good[], added?: Good): Progress {
  let { on = [], off = [] } = progress;
  for (const { id } of removed) {
    if (on.includes(id)) on = on.filter((other) => other !== id);
    else off = [...off, id];
  }
  if (added && starting.includes(added.id) && off.includes(added.id)) off = off.filter((id) => id !== added.id);
  else if (added) on = [...on, added.id];
  return { ...progress, on, off };
}

/** Moves gear between a member and the bag. */
export function changeGear(app: App, career: Career, removed: Good[], added?: Good): void {
  movingMaximums(app, career.id, 'gear', () => changeProgress(app, career.id, progressWith(career, removed, added)));
  for (const { id } of removed) addToBag(app, id, 1);
  if (added) addToBag(app, added.id, -1);
}

function gearAct(app: App, career: Career, act: 'wear' | 'take-off', piece: Good, removed: Good[]): Act {
  const homeless = removed.find((each) => !roomFor(app, each));
  if (homeless) return refuse(app, 'full', { name: homeless.name });
  return {
    detail: { act, id: piece.id, member: career.id },
    run() {
      changeGear(app, career, removed, act === 'wear' ? piece : undefined);
      const camp = campOf(app, [career]);
      const values = {
        name: piece.name,
        member: nameIn(app, camp),
        removed: camp.wording.list(removed.map(({ name }) => name)),
      };
      return app.say(`adventure.did.${act === 'wear' && removed.length ? 'swap' : act}`, values);
    },
  };
}

export function wearAct(app: App, member: string, id: string): Act {
  const [career, piece] = [careerOf(app, member), gearOf(app, id)];
  return betweenFights(app, () => {
    if (!mayWear(career, piece)) return refuse(app, 'unfit', { member: nameIn(app, campOf(app, [career])) });
    if (career.worn.some((each) => each.id === id)) return refuse(app, 'worn');
    if (!countOf(app, id)) return refuse(app, 'none');
    return gearAct(app, career, 'wear', piece, displacedBy(career, piece));
  });
}

export function takeOffAct(app: App, member: string, id: string): Act {
  const [career, piece] = [careerOf(app, member), gearOf(app, id)];
  return betweenFights(app, () =>
    career.worn.some((each) => each.id === id)
      ? gearAct(app, career, 'take-off', piece, [piece])
      : refuse(app, 'unworn'),
  );
}

/** The figures that would change if they wore it. Undefined if it is not for them. */
export function comparison(app: App, member: string, id: string): Difference[] | undefined {
  const [career, piece] = [careerOf(app, member), gearOf(app, id)];
  if (!mayWear(career, piece)) return undefined;
  const before = onceWhileReading(app, `camp ${member}`, () => campOf(app, [career]));
  const changed = careerOf(app, member, undefined, progressWith(career, displacedBy(career, piece), piece));
  const [from, to] = [before, campAfter(app, before, changed)].map((camp) =>
    statsIn(camp, camp.battle.state.fighters[0]),
  );
  return before.battle.book.stats.flatMap(({ id: stat, pool, hidden }) => {
    const key = pool ? `max-${stat}` : stat;
    return hidden || from[key] === to[key] ? [] : { label: before.wording.stat(stat), from: from[key], to: to[key] };
  });
}
