import { register } from '../../play/app';
import type { Packing } from '../../play/module';

/** Styles for fights of more than two: aiming at a card, and a second bar on it. */
export default register({});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
