/** `row "back"`: out of reach while anyone stands in front. */
import { isStanding } from '../../character/character';
import type { DefinitionCompiler } from '../../character/compiler';
import { choice } from '../../kernel/options';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { needsReach } from './effects/reach.module';
import { FIELD_OPTIONS, FIELD_RULES } from './field';
import { kindsReading } from './fighter-options';
import { choiceIn } from './options';
import type { FieldRule, Maneuver } from './rulebook';
import { addLabels } from './telling/words';
import type { Battler, Config, State } from './types';

function rows({ config }: DefinitionCompiler<Config>): FieldRule | undefined {
  const isBack = kindsReading(config, 'row').map(({ options }) => options.row === 'back');
  if (!isBack.includes(true)) return undefined;

  const shelters = ({ fighters }: State, { kind, side }: Battler, maneuver?: Maneuver): boolean =>
    isBack[kind] &&
    (!maneuver || needsReach(maneuver)) &&
    fighters.some((other) => other.side === side && !isBack[other.kind] && isStanding(other));

  return {
    shelters,
    show({ cards, choices }, book, state, wording) {
      const { fighters, queue } = state;
      fighters.forEach((fighter, seat) => {
        if (isBack[fighter.kind]) cards[seat].back = true;
        if (isStanding(fighter) && shelters(state, fighter)) cards[seat].states.unshift(wording.say('back-row'));
      });
      const picked = fighters.find(({ side }, seat) => cards[seat].target?.picked && side !== fighters[queue[0]].side);
      // Such a button would go for someone other than the foe who is marked.
      for (const button of choices) {
        const maneuver = choiceIn(book, button.option)?.maneuver;
        if (picked && maneuver?.target === 'foe' && shelters(state, picked, maneuver))
          button.unavailable = wording.say('why.sheltered');
      }
    },
    rules: (wording) => [wording.say('rules.rows')],
    terms: (wording) => [{ term: wording.say('back-row'), meaning: wording.say('about.back-row') }],
  };
}

FIELD_OPTIONS.fighter.row = choice(['front', 'back']);
FIELD_RULES.push(rows);

const words = addLabels({
  'back-row': 'Behind',
  'why.sheltered': 'Out of reach',
  'about.back-row': 'In the back row. Only what has reach can be aimed at them, while anyone stands in front.',
  'rules.rows':
    'While anyone stands in front, the back row can be aimed at only with reach. What strikes all foes strikes them too.',
});

export default register({ words });

export const packing: Packing = { pastedIn: ['battles'], signs: /\brow\b/ };
