/** `<<loot>>`: what the story gives, and says that it has given. */
import { h } from 'preact';
import { seededDice, seedStream } from '../../kernel/dice';
import { getOwn } from '../../kernel/json';
import { LIMITS } from '../../kernel/limits';
import { Mistake } from '../../kernel/mistake';
import { flag, text, type Options } from '../../kernel/options';
import type { App } from '../../play/app';
import type { Call, MacroTable } from '../../play/call';
import type { MacroPlace } from '../../play/outlet';
import { readSaved, withoutEntry, writeSaved } from '../../play/saving/saved';
import { checksum } from '../../play/saving/seal';
import { draw, makeElement } from '../../view/dom';
import { changeInPlace } from './act';
import { partyLevel } from './career';
import { parseDrops, rollDrops } from './drops';
import { membersOf, partyOf } from './party';
import { giveRewards } from './rewards';
import type { Counts, Gain } from './saved';

export const LOOT_TABLE: MacroTable = {
  ids: [0, 0],
  first: 'gives',
  options: { gives: { type: 'list' }, once: flag(), empty: text(LIMITS.trait) },
};

/** It throws for a wrong list, and changes nothing. */
export function rollLoot(app: App, { gives }: Options, seed: string = 'trial'): Counts {
  const drops = parseDrops(app, gives);
  if (!drops.length) throw new Mistake('It needs what is found, as in <<loot "potion 2, $gold 2d6">>.');
  if (drops.some(({ name }) => name === 'xp')) membersOf(app);
  return rollDrops(app, drops, partyLevel(app), seededDice(seedStream(seed, 'loot')));
}

/** Returns a function that says what it came to. That reads the save, since a passage that is drawn again gives nothing. */
export function giveLoot(app: App, options: Options, enclosing: string = ''): () => Gain[] | undefined {
  const { host } = app;
  const { gives, once } = options;
  rollLoot(app, options);
  const passage = host.currentVisit() ? host.passageName() : '';
  const isDrawing = host.isDrawing();
  const listKey = String(checksum([passage, gives]));
  // Links may be pressed in any order, and one link many times.
  const key = `${listKey} ${isDrawing ? host.countOnPage(listKey) : checksum(enclosing)}`;
  changeInPlace(app, () => {
    const { found, looted = [] } = readSaved(app);
    const here = found?.passage === passage ? found : undefined;
    const hasReturned = isDrawing && here?.away === 1 && key in here.gains;
    if (once ? looted.includes(key) : hasReturned && once === undefined) {
      if (!hasReturned && here) writeSaved(app, { found: { ...here, gains: withoutEntry(here.gains, key) ?? {} } });
      return;
    }
    const { members, rules } = partyOf(app);
    const { gains } = giveRewards(app, rollLoot(app, options, host.freshSeed()), members, {}, rules);
    if (once) writeSaved(app, { looted: [...looted, key] });
    if (passage) writeSaved(app, { found: { ...here, passage, gains: { ...here?.gains, [key]: gains } } });
  });
  return () => getOwn(readSaved(app).found?.gains ?? {}, key);
}

/** A trip to a passage of the sidebar's, and straight back, is no second visit. */
export function forgetLoot(app: App, isOwnWay: boolean): void {
  const { found } = readSaved(app);
  if (!found) return;
  const away =
    found.passage === app.host.passageName() ? (isOwnWay ? Infinity : 0) : (found.away ?? 0) + Number(isOwnWay);
  writeSaved(app, { found: away > 1 || (found.away === 1 && away) ? undefined : { ...found, away } });
}

export function showLoot(app: App, { options }: Call, place: MacroPlace): void {
  const found = giveLoot(app, options, place.enclosing);
  const root = makeElement('div', { class: 'haymaker-loot' });
  const isDrawing = app.host.isDrawing();
  let gains: Gain[] | undefined;
  place.keepDrawn(root, () => {
    // A later press of the same link has its own lines.
    gains = isDrawing ? found() : (gains ?? found());
    const empty = options.empty ?? (gains && app.say('adventure.nothing'));
    root.hidden = !empty;
    draw(
      root,
      gains?.length ? (
        <ul aria-label={app.say('adventure.found')}>
          {gains.map((gain) => (
            <li data-kind={gain.kind}> {gain.text}</li>
          ))}
        </ul>
      ) : (
        empty
      ),
    );
  });
}
