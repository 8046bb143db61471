/** The rows of d20 that are too long to read as formulas, in words for Rules. */
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { addLabels } from './telling/words';

addLabels({
  'rules.d20.roll':
    '{.roll}: a d20. Advantage keeps the higher of two, disadvantage the lower, and they cancel. Attacks on one who is stunned, paralyzed, petrified, unconscious or asleep have advantage.',
  'rules.d20.critical': '{.critical}: a 20, or any {.hit} on one who is paralyzed, unconscious or asleep.',
  'rules.d20.save':
    'A saving throw is a d20 plus the modifier of its ability. One who is stunned, paralyzed, petrified, unconscious or asleep fails those of Strength and Dexterity. Those of Dexterity have advantage while dodging, and disadvantage while restrained. All have disadvantage while exhausted.',
  'about.status.grappled': 'Cannot dodge or get away.',
});

export default register({});

// A ruleset may be like one that is named in a variable.
export const packing: Packing = { pastedIn: ['battles'], signs: /\bd20\b|^ruleset / };
