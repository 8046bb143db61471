import '../crowd/module';
import '../scenery/module';
import './acts/module';
import './checks/module';
import './clash/module';
import './d20.module';
import './flight/module';
import './odds/module';
import './patterns.module';
import './reactions/module';
// Reserves step in before a goal is tested, so they come first.
import './reserves/module';
import './goals.module';
import './rows.module';
import './runners.module';
import './shrewd/module';
import { getOwn } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import type { Options } from '../../kernel/options';
import { putInCatalog, register, type App } from '../../play/app';
import type { ListedRuleset } from '../../play/catalog';
import { checkWithRulesets } from '../../play/define';
import type { Packing } from '../../play/module';
import { BATTLE_IDS, battleRuleset } from '.';
import { foldChoices, Party } from './fight-parts';
import { Field } from './stage/field';
import { Order } from './stage/order';

declare module '../../play/saving/format' {
  interface SavedDefinitions {
    stats?: DefinitionsById;
    statuses?: DefinitionsById;
    gear?: DefinitionsById;
    rulesets?: DefinitionsById;
  }
}

const engine = (id: string): ListedRuleset => ({ ...battleRuleset(id), engine });

/** The catalog is not saved, so a ruleset must be there from the start. Its rows may change later. */
function acceptRuleset(app: App, id: string, changes: Options): void {
  checkWithRulesets(app, 'ruleset', id, changes);
  if (getOwn(app.catalog, id)?.engine) return;
  if (app.host.currentVisit())
    throw new Mistake(`The ruleset "${id}" must first be defined in StoryInit. Move it there.`);
  putInCatalog(app, engine(id));
}

export default register({
  rulesets: BATTLE_IDS.map(engine),
  defaultRules: { sided: BATTLE_IDS[0] },
  fightParts: { Field, Order, Party, foldChoices },
  words: { 'ui.order': 'Order of turns: {names}' },
  kinds: {
    stat: { field: 'stats' },
    status: { field: 'statuses' },
    gear: { field: 'gear' },
    ruleset: { field: 'rulesets', accept: acceptRuleset },
  },
});

// A fighter who is in no fight is under these rules, unless the story says otherwise.
export const packing: Packing = { pastedIn: ['battles'], signs: /^(affect|skillcheck|fightercard) / };
