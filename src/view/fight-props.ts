import type { ComponentType, VNode } from 'preact';
import type { Seat } from '../kernel/fighter';
import type { Choice, Die, RulesText } from '../kernel/screen';
import type { Say } from '../kernel/words';
import type { FightPage, Narration, OwnLayout } from './fight-page';

/** What the reader has opened on the page. None of it is saved, and a choice closes it all. */
export interface Opened {
  dialog?: 'rules' | 'topics';
  /** The index of the fold whose choices show. */
  fold?: number;
  /** The index, among the targets, that the arrow keys have come to. */
  target?: number;
  /** What a tap on a card or a button has asked about. It lies over the log. */
  explanation?: { title?: string; terms: RulesText['terms'] };
  /** The log has all the room that it can get. */
  log?: boolean;
}

/** The components that only some stories carry. The fight is drawn without any that is missing. */
export interface FightParts {
  /** The room of a duel. */
  Stage?: ComponentType<FightProps>;
  /** The stage of a battle, on which the cards stand. Those who are `apart` have a card elsewhere on the page. */
  Field?: ComponentType<FightProps & { apart?: Seat[] }>;
  /** The order of the turns to come. */
  Order?: ComponentType<FightProps>;
  Silhouette?: ComponentType<{ name: string }>;
  DieIcon?: ComponentType<Die & { say: Say }>;
  /** A fighter's part in the latest reveal. */
  Reveal?: ComponentType<FightProps & { seat: Seat }>;
  Toggles?: ComponentType<FightProps>;
  /** One side's plain cards. 0 is the reader's. */
  Party?: ComponentType<FightProps & { side: number }>;
  Bench?: ComponentType<FightProps>;
  /** For a list that is long enough to fold: the buttons that open each fold, and the choices of the open one. */
  foldChoices?(fight: FightProps): { tabs: VNode; shown: Choice[] } | undefined;
  NarrationBox?: ComponentType<FightProps & { narration: Narration }>;
  Layout?: ComponentType<LayoutProps>;
  /** These two make the prose look. */
  StateLine?: ComponentType<FightProps>;
  TargetLinks?: ComponentType<FightProps>;
}

export const fightPartsOf = (modules: readonly { fightParts?: FightParts }[]): FightParts =>
  Object.assign({}, ...modules.map(({ fightParts }) => fightParts));

/** What the components of a fight are drawn from. */
export interface FightProps {
  page: FightPage;
  say: Say;
  parts: FightParts;
  prose: boolean;
  opened: Opened;
  /** Changes what is open, draws again and fits the result to its space. */
  open(changes: Opened): void;
  /** Draws the narration box again, for a change that moves nothing. */
  repaint(): void;
}

/** What the author's own layout is given, ready drawn. */
export interface LayoutProps {
  fight: FightProps;
  layout: OwnLayout;
  account: VNode;
  controls: VNode;
  /** Missing while the tools stand under the layout. */
  toolbar?: VNode;
}

type Mode = 'asking' | 'ending' | 'paused' | 'handover' | 'watching' | 'choosing';

export function modeOf({ question, ending, paused, handover, watching }: FightPage): Mode {
  if (question) return 'asking';
  if (ending) return 'ending';
  if (paused) return 'paused';
  return handover ? 'handover' : watching ? 'watching' : 'choosing';
}

export const hasSides = ({ screen }: FightPage): boolean => screen.cards.some(({ side }) => side !== undefined);
