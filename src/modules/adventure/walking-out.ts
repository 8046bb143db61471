/** A battle that the reader leaves unfinished by one of the story's own links. It must not hold the party for ever. */
import { carryOver } from '../../character/carry-over';
import type { App } from '../../play/app';
import { rulesetNamed } from '../../play/catalog';
import { changeFighter } from '../../play/fight/aftermath';
import { hasNarration } from '../../play/fight/players-words';
import { loadFight, storeFight } from '../../play/fight/saved-fight';
import { passageOf, type Undo } from '../../play/saving/format';
import { readSaved } from '../../play/saving/saved';
import { rulebookOf } from '../battle/definitions/compile-rulebook';
import { keepsWounds } from '../battle/outcome';
import { countsAsMember, partyOf } from './party';
import { isBattle, type SavedBattle } from './saved-battle';

export function unfinishedBattle(app: App): SavedBattle | undefined {
  const fight = loadFight(app);
  if (!fight || fight.result || !isBattle(app, fight)) return undefined;
  return fight.people.some(({ id }) => countsAsMember(app, id)) ? fight : undefined;
}

const isHere = (app: App, { key, revealedIn }: SavedBattle): boolean =>
  (revealedIn ?? passageOf(key)) === app.host.passageName();

/** The battle that holds the members' figures, and would write over a change to them. */
export function runningBattle(app: App): SavedBattle | undefined {
  const fight = unfinishedBattle(app);
  return fight && (!fight.left?.isAway || fight.match.pause || isHere(app, fight)) ? fight : undefined;
}

/** Gives each member the wounds that they have in the battle now, and returns what they had as it began. */
export function keepWounds(app: App, { match: { config, state }, rules, left }: SavedBattle): Undo {
  let undo = left?.undo;
  for (const fighter of state.fighters) {
    const { id } = config.kinds[fighter.kind];
    if (fighter.side || fighter.number > 1 || !partyOf(app).members.includes(id)) continue;
    const carried = carryOver(rulebookOf(config), state, fighter, { wounds: keepsWounds(config, fighter) });
    undo = changeFighter(app, rulesetNamed(app.catalog, rules), id, { ...carried }, undo);
  }
  return undo ?? {};
}

/** The sidebar and an interrupt lead away only for a moment. */
export function noteWalkingOut(app: App, isOwnWay: boolean): void {
  const fight = runningBattle(app);
  if (!fight || fight.match.pause || fight.key === readSaved(app).tournament?.key) return;
  if (isOwnWay && partyOf(app).members.length)
    storeFight(app, { ...fight, left: { isAway: true, undo: keepWounds(app, fight) } });
  else if (fight.left?.isAway) storeFight(app, { ...fight, left: { ...fight.left, isAway: false } });
}

/** Once they have rested or changed, it starts afresh. One that asks before it is resumed, or holds their words, stays. */
export function dropLeftBattle(app: App): void {
  const fight = unfinishedBattle(app);
  if (fight && !fight.guarded && !hasNarration(fight)) storeFight(app, undefined);
}
