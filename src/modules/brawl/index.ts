import type { Deed } from '../../kernel/acting';
import { duelPresentation } from '../../kernel/duel-presentation';
import type { Ruleset } from '../../kernel/ruleset';
import { describe, tags } from './brawl-log';
import { brawlRules } from './brawl-rules';
import { explain, present } from './brawl-screen';
import { brawlStoryLink } from './brawl-story-link';
import type { Config, Event, State, View } from './brawl-types';
import { labels, lines, moments } from './brawl-words';

function deedOf({ maneuvers }: Config, event: Event): Deed | undefined {
  if (event.type !== 'attack' && event.type !== 'item') return undefined;
  const { attacker: actor } = event;
  const { id, effect, sound } = maneuvers[event.type === 'item' ? event.item : event.attack];
  if (event.type === 'item') return { actor, target: actor, effect: effect ?? 'glow', sound };
  return { actor, target: 1 - actor, effect: effect ?? (id === 'knife' ? 'slash' : 'burst'), sound };
}

export const brawl: Ruleset<Config, State, View, Event> = {
  ...brawlRules,
  ...duelPresentation({ id: brawlRules.id, labels, moments, lines, tags, explain, present, describe }),
  deedOf,
  ...brawlStoryLink,
};
