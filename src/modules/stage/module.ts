import { register } from '../../play/app';
import type { Packing } from '../../play/module';

/** The room, the reveal and the dice of a duel. */
export default register({});

export const packing: Packing = { pastedIn: ['duels'] };
