import { loseStatuses, setPool } from '../../character/change';
import { HEALTH } from '../../character/character';
import type { App } from '../../play/app';
import { betweenFights, refuse, refuseIfShort, type Act } from './act';
import { moneyOf, setMoney } from './bag';
import { campOf, type Camp } from './camp';
import { careerOf } from './career';
import { maximumsIn } from './maximums';
import { membersOf } from './party';

/** Ends what they have brought from fights, and fills their pools. Returns whether that changed anything. */
export function restore(camp: Camp): boolean {
  const { battle } = camp;
  const before = JSON.stringify(battle.state.fighters);
  battle.state.fighters.forEach(({ kind, pools }, seat) => {
    const { has, stats } = battle.book.kinds[kind];
    loseStatuses(battle, seat, (id) => !has.includes(id));
    maximumsIn(camp, seat).forEach((maximum, pool) => {
      // One that starts empty, such as rage, is earned in a fight.
      const isEarned = pool !== HEALTH && stats[pool].value === 0 && !stats[pool].startsFull;
      if (!isEarned && pools[pool] < maximum) setPool(battle, seat, pool, maximum);
    });
  });
  return JSON.stringify(battle.state.fighters) !== before;
}

/** Nobody pays for a rest that does nothing, unless it `leadsOn` to a passage. */
export function restAct(app: App, price: number = 0, leadsOn: boolean = false): Act {
  const careers = membersOf(app).map((id) => careerOf(app, id));
  return betweenFights(app, () => {
    const camp = campOf(app, careers);
    if (!restore(camp) && price && !leadsOn) return refuse(app, 'rested');
    return (
      refuseIfShort(app, price) ?? {
        detail: { act: 'rest', price },
        run() {
          if (price) setMoney(app, moneyOf(app) - price);
          camp.keep();
          return app.say('adventure.did.rest');
        },
      }
    );
  });
}
