/** What a playtest is handed in place of the page, so that it plays by the same rules and nothing is drawn. */
import type { FightPage } from '../view/fight-page';
import type { PartyAct } from './api-types';
import type { Call } from './call';
import type { ShownFight } from './fight/shown-fight';

export interface Unseen {
  /** Called whenever a fight would be drawn. `page` works out what would be. */
  fight(shown: ShownFight, isLive: () => boolean, page: () => FightPage): void;
  /** What stands on the page for one of an adventure's screens, such as `shop`. */
  screen(name: string, call: Call): Node;
}

/** A button of such a screen that can be pressed now. */
export interface Offer extends PartyAct {
  /** Whose maneuver it is, for a `use` that is not of an item. */
  user?: string;
  /** Says what it did. */
  run(): string | undefined;
}

export interface PartyFigures {
  members: { id: string; level: number; health: number; maxHealth: number; wears: string[] }[];
  bag: Record<string, number>;
  money: number;
}

interface GoodFacts {
  kind: 'item' | 'gear';
  price?: number;
  /** An item that heals or cures, one that only works in a fight, or one that does nothing, such as a key. */
  use: 'mends' | 'fights' | 'none';
  /** Gear that does more than change stats. */
  hasPowers: boolean;
}

/** An adventure, as its screens show it. */
export interface UnseenAdventure {
  /** Undefined until the party has members. */
  party(): PartyFigures | undefined;
  /** Each is made only when it is called, and gives nothing if it would be refused. */
  offers(screen: string, call: Call): (Omit<Offer, 'run'> & { make(): Offer | undefined })[];
  good(id: string): GoodFacts;
  /** What wearing a piece would change, and the pieces that would come off. Undefined if it is not for them. */
  tryOn(member: string, id: string): { changes: { from: number; to: number }[]; removed: string[] } | undefined;
}
