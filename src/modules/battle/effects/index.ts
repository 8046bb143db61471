// Each line adds an effect. Buttons and Rules name a maneuver's effects in this order.
import './damage';
import './heal';
import './restores.module';
import './inflicts';
import './cures.module';
import './summons.module';
import './leaves.module';
import './drain.module';
import './backlash.module';
import './reach.module';

export { EFFECTS } from './registry';
