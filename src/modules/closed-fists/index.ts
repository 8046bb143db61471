import { duelPresentation } from '../../kernel/duel-presentation';
import { choice, flag } from '../../kernel/options';
import type { Ruleset, StoryLink } from '../../kernel/ruleset';
import { NUMBERS, numbersOf } from './fists-constants';
import { describe } from './fists-log';
import { fistsRules } from './fists-rules';
import { explain, present } from './fists-screen';
import type { Config, Event, State, View } from './fists-types';
import { labels, lines, moments } from './fists-words';
import { TECHNIQUE_IDS } from './techniques';

const storyLink: StoryLink<Config, State, Event> = {
  fighterOptions: { technique: choice([...TECHNIQUE_IDS, 'roll', 'none']) },
  // `spectators` has no fixed default: it is on in a tournament.
  fightOptions: { spectators: flag(), ...NUMBERS },
};

const tags = (): Record<string, string[]> => ({ technique: TECHNIQUE_IDS });

/** Closed Fists is a game by Kevin Thien Vu Long Nguyen, with consultation by Hans Chun. */
export const closedFists: Ruleset<Config, State, View, Event> = {
  ...fistsRules,
  ...duelPresentation({
    id: fistsRules.id,
    labels,
    moments,
    lines,
    numbers: numbersOf,
    tags,
    explain,
    present,
    describe,
  }),
  ...storyLink,
};
