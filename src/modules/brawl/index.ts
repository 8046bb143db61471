import { duelPresentation } from '../../kernel/duel-presentation';
import type { Ruleset } from '../../kernel/ruleset';
import { describe, tags } from './brawl-log';
import { brawlRules } from './brawl-rules';
import { explain, present } from './brawl-screen';
import { brawlStoryLink } from './brawl-story-link';
import type { Config, Event, State, View } from './brawl-types';
import { labels, lines } from './brawl-words';

export const brawl: Ruleset<Config, State, View, Event> = {
  ...brawlRules,
  ...duelPresentation({ id: brawlRules.id, labels, lines, tags, explain, present, describe }),
  ...brawlStoryLink,
};
