/** The package's types: those of `setup.haymaker`, and of the events. docs/reference/api.md describes them. */
import type { FightEvent } from '../src/kernel/fight';
import type { FightResult } from '../src/kernel/result';
import type { LevelUp, PartyAct } from '../src/play/api-types';

export * from '../src/play/api-types';

declare global {
  interface DocumentEventMap {
    ':fightstart': CustomEvent<{ rules: string; fighters: string[]; scene?: string }>;
    ':fightturn': CustomEvent<{ rules: string; fighters: string[]; turn: number; events: FightEvent[] }>;
    ':fightend': CustomEvent<FightResult>;
    ':tournamentend': CustomEvent<FightResult>;
    ':levelup': CustomEvent<LevelUp>;
    ':partyact': CustomEvent<PartyAct>;
  }
}
