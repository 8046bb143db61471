/** `active`: only so many of the reader's side fight at once. */
import { LIMITS } from '../../../kernel/limits';
import { integer } from '../../../kernel/options';
import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { FIELD_OPTIONS, FIELD_RULES } from '../field';
import { addLabels } from '../telling/words';
import { Bench } from './bench';
import { reserves } from './reserves';

FIELD_OPTIONS.fight.active = integer(1, LIMITS.side);
FIELD_RULES.push(({ config }) => (config.field?.active ? reserves(config, Number(config.field.active)) : undefined));

const words = addLabels({
  swaps: 'Swap',
  swap: 'Swap in {name}',
  'swap.figure': '{stat} {value}/{max}',
  'swap.hint': 'takes the turn',
  'summary.swaps': '{who} {change/changes} places with {whom}.',
  'rules.reserves':
    'Your side fights {count} at a time. The rest wait out of harm’s way, with their statuses on hold, and step in for the fallen. Swapping one in takes a turn. Whoever comes in acts from the next round.',
});

export default register({ fightParts: { Bench }, words: { ...words, 'ui.side.reserves': 'Reserves' } });

export const packing: Packing = { pastedIn: ['battles'], signs: /\bactive\b/ };
