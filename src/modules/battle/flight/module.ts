/** The figures on the Flee button. */
import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { PARTS } from '../parts';
import { addLabels } from '../telling/words';
import { flightFigures } from './figures';

PARTS.flightFigures = flightFigures;

const words = addLabels({
  'chance.flee': '{percent}% to get away',
  'hint.parting': 'costs a wound',
  'hint.parting.risky': 'costs a wound that may be the last',
  'hint.parting.fatal': 'the parting wound would be the last',
  'hint.flee': 'failing costs the turn',
});

export default register({ words });

export const packing: Packing = { pastedIn: ['battles'], signs: /\bflee\b/ };
