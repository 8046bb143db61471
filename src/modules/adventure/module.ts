import '../battle/module';
import '../battle/checks/module';
import './screens/module';
import { LIMITS } from '../../kernel/limits';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { readSaved } from '../../play/saving/saved';
import { afterBattle } from './after-battle';
import { adventureApi } from './api';
import { noteFoes } from './bestiary';
import { careerOf } from './career';
import { deriveDefinitions } from './derive-definitions';
import { deriveFighter } from './derive-fighter';
import { acceptEncounter, noteMeeting, standsIn } from './encounters';
import { extendRuleset } from './extend-ruleset';
import { extendPage, widenMatch } from './in-battle';
import { keptVariable } from './kept-variables';
import { alternatives, lineUp } from './line-up';
import { forgetLoot, LOOT_TABLE, rollLoot, showLoot } from './loot';
import { ENCOUNTER_OPTIONS, FIGHTER_OPTIONS, GEAR_OPTIONS, PARTY_OPTIONS } from './options';
import { partyOf } from './party';
import { changeParty, declareParty, partyChanges } from './roster';
import { SAVED_SHAPES } from './saved';
import { isBattle } from './saved-battle';
import { noteWalkingOut } from './walking-out';
import { words } from './words';

export default register({
  kinds: {
    item: { field: 'items' },
    class: { field: 'classes', options: { tactics: { type: 'id' } } },
    encounter: { field: 'encounters', options: ENCOUNTER_OPTIONS, accept: acceptEncounter },
  },
  macros: {
    party: {
      table: ({ rules }) => ({ ids: [0, LIMITS.party], options: { ...PARTY_OPTIONS, rules } }),
      run: (app, { ids, options }, place) => changeParty(app, ids, options, place.unsettled()),
      check: (app, { ids, options }) => declareParty(app, partyChanges(app, ids, options, true)),
    },
    loot: { table: () => LOOT_TABLE, run: showLoot, check: (app, { options }) => void rollLoot(app, options) },
  },
  options: { fighter: FIGHTER_OPTIONS, gear: GEAR_OPTIONS },
  api: adventureApi,
  words,
  savedShapes: SAVED_SHAPES,
  extendRuleset,
  deriveDefinitions,
  deriveFighter: (app, { id: rules }, id, given) =>
    app.catalog[rules]?.engine ? deriveFighter(app, rules, careerOf(app, id, given)) : given,
  rulesOf: (app, id) => (partyOf(app).members.includes(id) ? partyOf(app).rules : undefined),
  keptVariable,
  lineUp,
  alternatives,
  standsIn,
  fightBegins(app, { id }, { options: { meets } }) {
    if (!meets || !app.catalog[id].engine) return {};
    noteMeeting(app, String(meets));
    return { encounter: String(meets) };
  },
  widenMatch,
  fightMoves(app, fight, events) {
    if (!isBattle(app, fight) || fight.key === readSaved(app).tournament?.key) return fight;
    noteFoes(app, fight, events);
    return fight.result ? afterBattle(app, fight) : fight;
  },
  extendPage: (app, _shown, fight, page) => extendPage(app, fight, page),
  leavesPassage(app, isOwnWay) {
    forgetLoot(app, isOwnWay);
    noteWalkingOut(app, isOwnWay);
  },
});

// A drop with a chance is rolled here, even if it is only money.
export const packing: Packing = {
  pastedIn: ['battles'],
  signs: /^fight (\S+\s+)*?(party|meets)\s|^fighter .*\bdrops\s+(["'“‘][^"'”’]*(%|\b(xp|money)\b)|[^"'“‘\s])/,
};
