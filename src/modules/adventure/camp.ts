/** Members between fights. They stand in a battle with no foes, so that the one copy of the rules applies to them. */
import { carriedChanges } from '../../character/carry-over';
import { readAll } from '../../character/compile-for';
import { seededDice, seedStream } from '../../kernel/dice';
import type { FightEvent, StoryValues } from '../../kernel/fight';
import { cached } from '../../kernel/memo';
import { omit, type Options } from '../../kernel/options';
import type { App } from '../../play/app';
import { rulesetNamed } from '../../play/catalog';
import { allDefinitions } from '../../play/definitions';
import { changeFighter } from '../../play/fight/aftermath';
import { onceWhileReading } from '../../play/reading';
import type { SavedFight } from '../../play/saving/format';
import { readStory, writeToStory } from '../../play/story-values';
import { emptyConfig } from '../battle/configure';
import { rulebookOf } from '../battle/definitions/compile-rulebook';
import { Gatherer } from '../battle/definitions/gather';
import type { Battle } from '../battle/rulebook';
import { seatFighters } from '../battle/start';
import { BattleWording } from '../battle/telling/battle-wording';
import { enter } from '../battle/turn/enter';
import { SHARES_BAG } from '../battle/types';
import type { Career } from './career';
import { deriveFighter } from './derive-fighter';
import { partyOf } from './party';

/** What a rematch must put back. */
export type Ledger = Pick<SavedFight, 'undo' | 'written'>;

export interface Camp {
  /** Its seats are in the order of the careers. */
  battle: Battle;
  wording: BattleWording;
  /** Makes what has been done in it last. */
  keep(ledger?: Ledger): void;
}

interface CampOptions {
  /** Brings in more than the members themselves need. */
  gather?(gatherer: Gatherer): void;
  /** In place of what the story has. */
  story?: StoryValues;
  rules?: string;
  seed?: string;
}

export function campOf(app: App, careers: Career[], options: CampOptions = {}): Camp {
  const { rules = partyOf(app).rules, seed = 'camp' } = options;
  const definitions = onceWhileReading(app, 'definitions', () => allDefinitions(app));
  const config = emptyConfig(rules, definitions);
  const gatherer = new Gatherer(config, definitions);
  gatherer.mentions(config.rules);
  const byCareer = onceWhileReading(app, `derived ${rules}`, () => new Map<Career, Options>());
  const derived = (career: Career): Options => cached(byCareer, career, () => deriveFighter(app, rules, career));
  const kinds = careers.map((career) =>
    gatherer.kind(
      career.id,
      omit(derived(career), (keyword) => keyword === SHARES_BAG),
    ),
  );
  options.gather?.(gatherer);
  const story = { ...readAll(rulebookOf(config).asks, (asked) => readStory(app, asked)), ...options.story };
  const events: FightEvent[] = [];
  const battle = seatFighters(config, seededDice(seedStream(seed, 'story')), (event) => events.push(event), story);
  for (const kind of kinds) enter(battle, kind, 0);
  return {
    battle,
    wording: new BattleWording(config, { say: app.say, names: [] }),
    keep(ledger = {}) {
      const { book, state } = battle;
      ledger.written = writeToStory(app, events.splice(0), ledger.written);
      careers.forEach(({ id }, seat) => {
        const changes = carriedChanges(book, state, state.fighters[seat], { wounds: true, allStatuses: true });
        ledger.undo = changeFighter(app, rulesetNamed(app.catalog, rules), id, changes, ledger.undo);
      });
    },
  };
}
