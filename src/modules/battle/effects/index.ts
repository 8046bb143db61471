// Each line adds an effect. Buttons and Rules name a maneuver's effects in this order.
import './damage';
import './plus.module';
import './heal';
import './shield.module';
import './restores.module';
import './inflicts';
import './resist.module';
import './stacks.module';
import './cures.module';
import './summons.module';
import './leaves.module';
import './drain.module';
import './backlash.module';
import './reach.module';
import './then.module';
import './recharge.module';
import './ends.module';

export { EFFECTS } from './registry';
