import '../dice/module';
import '../stage/module';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';

/** Styles for the games in which all pick at once: pips, the reveal on the stage, toggles and the legend. */
export default register({});

export const packing: Packing = { pastedIn: ['duels'] };
