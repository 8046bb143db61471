import { choice, flag, type OptionTable } from '../../kernel/options';
import { NUMBERS } from './numbers';
import { TECHNIQUE_IDS } from './techniques';

export const fighterOptions: OptionTable = { technique: choice([...TECHNIQUE_IDS, 'roll', 'none']) };

/** `spectators` has no fixed default: it is on in a tournament. */
export const fightOptions: OptionTable = { spectators: flag(), ...NUMBERS };
