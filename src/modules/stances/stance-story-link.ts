import { choice, flag, integer, text, type Options, type OptionSpec, type OptionTable } from '../../kernel/options';
import type { StoryLink } from '../../kernel/ruleset';
import { POWER_IDS } from './picks';
import { startRound, takeOut } from './reveal';
import { amount, NUMBERS, positive } from './stance-numbers';
import type { Config, Event, State } from './stance-types';
import { finalProgress, GAINS } from './standings';

const MOST_PROGRESS = 1_000_000;

const addition = (addsTo: string): OptionSpec => ({ ...integer(0, MOST_PROGRESS), addsTo });

const fighterOptions: OptionTable = {
  hp: { ...positive(8), mistakenFor: 'health' },
  ep: amount(3),
  perk: choice(['hp', 'ep', 'none'], 'none'),
  weapons: choice(['none', 'one', 'two', 'either'], 'none'),
  style: choice(['powers', 'pure'], 'powers'),
  powers: { type: 'ids', values: POWER_IDS, default: POWER_IDS },
  ...Object.fromEntries(POWER_IDS.map((id) => [`${id}-name`, text()])),
  xp: integer(0, MOST_PROGRESS, 0),
  posts: integer(0, MOST_PROGRESS, 0),
  'add-xp': addition('xp'),
  'add-posts': addition('posts'),
  'hp-levels': amount(0),
  'ep-levels': amount(0),
};

export const stanceStoryLink: StoryLink<Config, State, Event> = {
  fighterOptions,
  fightOptions: { levelling: choice(['xp', 'posts'], 'xp'), 'always-ask-reroll': flag(false), ...NUMBERS },
  prize: true,

  /** One who has fallen stays down, as their place is settled. */
  changeHealth(config, state, seat, change) {
    const fighter = state.fighters[seat];
    if (fighter.fell) return;
    fighter.hp = Math.max(0, Math.min(fighter.maxHp, fighter.hp + change));
    if (fighter.hp) return;
    takeOut(state, [seat]);
    startRound(config, state);
  },

  aftermath(config, state, ending) {
    return config.sheets.map((sheet, seat) => {
      const changes: Options = {};
      // An addition and not a total, as the story may have added some of its own meanwhile.
      const earned = finalProgress(config, state, ending, seat) - sheet.progress;
      if (earned) changes[`add-${config.levelling}`] = earned;
      const { levels } = state.fighters[seat];
      for (const gain of GAINS) if (levels[gain] > sheet.levels[gain]) changes[`${gain}-levels`] = levels[gain];
      return changes;
    });
  },
};
