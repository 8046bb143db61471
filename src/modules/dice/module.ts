import { register } from '../../play/app';
import type { Packing } from '../../play/module';

/** Dice, and a fighter's part in a reveal. */
export default register({});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
