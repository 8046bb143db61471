import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { DieIcon, Reveal } from './dice';

export default register({ fightParts: { DieIcon, Reveal } });

// A battle shows dice only in a clash, which the gamebook has and any house rules may have.
export const packing: Packing = { pastedIn: ['battles', 'duels'], signs: /gamebook|^ruleset / };
