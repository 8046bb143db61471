import { LIMITS } from '../../kernel/limits';
import { choice, flag, integer } from '../../kernel/options';
import type { StoryLink } from '../../kernel/ruleset';
import { TO_HIT_RULES } from './attack-rolls';
import { initialState, questions, startsInStalemate } from './brawl-rules';
import type { Config, Event, State } from './brawl-types';
import { checkManeuver, maneuverOptions } from './maneuvers';
import { isStalemate, isStandoff } from './usable-maneuvers';

export const brawlStoryLink: StoryLink<Config, State, Event> = {
  fighterOptions: {
    skill: integer(-LIMITS.stat, LIMITS.stat, 6),
    toughness: integer(0, LIMITS.stat, 8),
    health: { ...integer(1, LIMITS.health, 40), mistakenFor: 'hp' },
    wounds: integer(0, LIMITS.health, 0),
    attacks: { type: 'ids', default: ['punch', 'kick', 'knife'] },
    defenses: { type: 'ids', default: ['block', 'dodge', 'retreat'] },
  },
  fightOptions: {
    first: { type: 'id' },
    'keep-wounds': flag(false),
    'to-hit': choice(Object.keys(TO_HIT_RULES), 'opposed'),
    room: integer(1, LIMITS.room, 3),
    'cornered-penalty': integer(0, LIMITS.stat, 0),
  },
  definitionOptions: (kind) => (kind === 'maneuver' ? maneuverOptions : undefined),
  checkDefinition: (kind, id, changes, defined) => kind === 'maneuver' && checkManeuver(id, changes, defined(kind)),
  mended: ['wounds'],
  questions,

  warnings(config) {
    const fix = 'Lower a toughness or raise a damage roll.';
    if (startsInStalemate(config)) return [`Neither fighter can ever hurt the other, so the fight is a draw. ${fix}`];
    if (!isStandoff(config, initialState(config, 0))) return [];
    return [`Each fighter has a defense that stops every attack, so the fight may never end. ${fix}`];
  },

  hear(config, state, answers) {
    state.facts = answers;
    state.stalemate = isStalemate(config, state);
  },

  changeHealth(config, { health }, seat, amount) {
    health[seat] = Math.max(0, Math.min(config.fighters[seat].health, health[seat] + amount));
  },

  aftermath: ({ keepWounds, fighters }, state) =>
    keepWounds
      ? fighters.map(({ health, shortfall = 0 }, seat) => ({
          wounds: Math.max(0, health - shortfall - state.health[seat]),
        }))
      : [],
};
