/** What the end of a battle does to the party. */
import { setPool } from '../../character/change';
import { HEALTH } from '../../character/character';
import { withinDefinition } from '../../character/compiler';
import { seededDice, seedStream } from '../../kernel/dice';
import type { App } from '../../play/app';
import { optionsOf } from '../../play/definitions';
import { withEntries } from '../../play/fight/log';
import type { SavedFight } from '../../play/saving/format';
import { campOf, type Ledger } from './camp';
import { careerOf } from './career';
import { rollDrops, splitDrops } from './drops';
import { countsAsMember, partyOf } from './party';
import { giveRewards } from './rewards';
import type { Counts } from './saved';
import type { SavedBattle } from './saved-battle';
import { keepWounds } from './walking-out';

interface Seated {
  id: string;
  seat: number;
  side: number;
  hasFallen: boolean;
  wasSummoned: boolean;
}

/** A new edition of the story may have dropped someone since the battle began. */
function seatedIn(app: App, { match: { config, state } }: SavedBattle): Seated[] {
  return state.fighters
    .map(({ kind, side, pools }, seat) => ({
      id: config.kinds[kind].id,
      seat,
      side,
      hasFallen: pools[HEALTH] <= 0,
      wasSummoned: Boolean(state.summoned?.includes(seat)),
    }))
    .filter(({ id }) => optionsOf(app, 'fighter', id));
}

/** The dice go on from the battle's own, so a seeded fight always drops the same. */
function spoilsOf(app: App, { match }: SavedBattle, fallen: Seated[]): Counts {
  const dice = seededDice(seedStream(match.dice.join(), 'spoils'));
  const totals: Counts = {};
  for (const { id, wasSummoned } of fallen) {
    const { options, level, worth } = careerOf(app, id);
    withinDefinition('fighter', id, () => rollDrops(app, splitDrops(app, options.drops).others, level, dice, totals));
    if (worth && !wasSummoned) totals.xp = (totals.xp ?? 0) + worth;
  }
  return totals;
}

/** So that no reader is trapped in a losing loop. */
function standAgain(app: App, ids: string[], isDefeat: boolean, ledger: Ledger, rules: string): void {
  const camp = campOf(
    app,
    ids.map((id) => careerOf(app, id)),
    { rules },
  );
  const { fighters } = camp.battle.state;
  const fallen = [...fighters.keys()].filter((seat) => fighters[seat].pools[HEALTH] <= 0);
  if (!isDefeat && fallen.length < ids.length) return;
  for (const seat of fallen) setPool(camp.battle, seat, HEALTH, 1);
  camp.keep(ledger);
}

export function afterBattle(app: App, fight: SavedBattle): SavedFight {
  const { result, rules, left, written } = fight;
  // The rules write only what has changed since the battle began, and the members have had other wounds since.
  const undo = left ? { ...fight.undo, ...keepWounds(app, fight) } : fight.undo;
  const ledger: Ledger = { undo, written };
  const seated = seatedIn(app, fight);
  const ours = seated.filter(({ id, side, wasSummoned }) => !side && !wasSummoned && countsAsMember(app, id));
  const ids = [...new Set(ours.map(({ id }) => id))];
  const fallen = seated.filter(({ side, hasFallen }) => side && hasFallen);
  const totals = result?.outcome === 'win' ? spoilsOf(app, fight, fallen) : {};
  if (partyOf(app).members.length && ours.some(({ hasFallen }) => hasFallen))
    standAgain(app, ids, result?.outcome === 'lose', ledger, rules);
  const { gains, reached } = giveRewards(app, totals, ids, ledger, rules);
  const moments = [...reached].map(([id, level]) => ({
    name: 'levels',
    actor: ours.find((member) => member.id === id)?.seat,
    values: { level },
  }));
  // As a narrated log, so that this cuts nothing from one.
  const told = moments.length ? withEntries(app, fight, [{ turn: 0, beats: [{ moments }] }], true) : fight;
  return { ...told, ...ledger, ...(gains.length && { gains }) };
}
