import '../scenery/module';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { Stage } from './stage';

/** The room in which two fighters face each other. */
export default register({ fightParts: { Stage } });

export const packing: Packing = { pastedIn: ['duels'] };
