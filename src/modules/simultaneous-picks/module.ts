import '../dice/module';
import '../stage/module';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { Toggles } from '../../view/toggles';

/** What the games in which all pick at once show: pips, the reveal on the stage, toggles and the legend. */
export default register({ fightParts: { Toggles } });

export const packing: Packing = { pastedIn: ['duels'] };
