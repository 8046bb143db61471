import { duelPresentation } from '../../kernel/duel-presentation';
import type { Ruleset } from '../../kernel/ruleset';
import { describe, tags } from './stance-log';
import type { Numbers } from './stance-numbers';
import { stanceRules } from './stance-rules';
import { explain, present } from './stance-screen';
import { stanceStoryLink } from './stance-story-link';
import type { Config, Event, State, View } from './stance-types';
import { labels, lines, moments } from './stance-words';

const numbers = ({ rules }: Config | View): Numbers => rules;

export const stances: Ruleset<Config, State, View, Event> = {
  ...stanceRules,
  ...duelPresentation({ id: stanceRules.id, labels, moments, lines, numbers, tags, explain, present, describe }),
  ...stanceStoryLink,
};
