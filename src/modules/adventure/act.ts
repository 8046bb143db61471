/** What the reader does between fights. Each act is one step: the history has all of it or none. */
import { withoutUndefined } from '../../kernel/json';
import type { App } from '../../play/app';
import { loadFight, storeFight } from '../../play/fight/saved-fight';
import { runAct } from '../../play/run-act';
import { readSaved, writeSaved } from '../../play/saving/saved';
import type { PartyAct } from '../../play/api-types';
import { makeVariables, moneyOf } from './bag';
import type { Ledger } from './camp';
import { moneyText } from './naming';
import { dropLeftBattle, runningBattle } from './walking-out';

/** Why it cannot be done now; or else the act, which says what it did. Making one changes nothing. */
export type Act = { refusal: string } | { detail: PartyAct; run(): string };

export const refuse = (app: App, why: string, values?: Record<string, string | number>): Act => ({
  refusal: app.say(`adventure.why.${why}`, values),
});

export const refuseIfShort = (app: App, price: number): Act | undefined =>
  price && moneyOf(app) < price ? refuse(app, 'short', { money: moneyText(app, price - moneyOf(app)) }) : undefined;

export const betweenFights = (app: App, make: () => Act): Act =>
  runningBattle(app) ? refuse(app, 'fighting') : make();

/** What a finished fight gave may now be sold or spent, so a rematch can no longer take it back. It starts from here. */
function closeLedgers(app: App): void {
  const closed = <Ended extends Ledger>(ended: Ended): Ended =>
    withoutUndefined({ ...ended, undo: undefined, written: undefined });
  const { past, waiting } = readSaved(app);
  const fight = loadFight(app);
  if (fight?.result && (fight.undo ?? fight.written)) storeFight(app, closed(fight));
  if (past) writeSaved(app, { past: closed(past) });
  if (waiting)
    writeSaved(app, { waiting: Object.fromEntries(Object.entries(waiting).map(([key, each]) => [key, closed(each)])) });
}

/** Runs a change to the party as one step of the history, and brings the page up to date. */
export function changeInPlace(app: App, change: () => void): void {
  runAct(app, () => {
    app.host.forgetFuture();
    makeVariables(app);
    change();
    app.isSidebarStale = true;
    app.host.noteChange();
  });
}

/** Returns what happened, or undefined if it was refused. Its words are empty where it has to wait, or has counted already. */
export function perform(app: App, make: () => Act): string | undefined {
  if ('refusal' in make()) return undefined;
  let said = '';
  changeInPlace(app, () => {
    // One that has waited for a move to finish may find things changed.
    const act = make();
    if ('refusal' in act) return;
    closeLedgers(app);
    if (!/^(buy|sell)$/.test(act.detail.act)) dropLeftBattle(app);
    said = act.run();
    app.host.announce(':partyact', act.detail);
  });
  return said;
}
