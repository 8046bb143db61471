import '../difficulty/module';
import '../stage/module';
import './odds/module';
import './solver/module';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { brawl } from './index';

export default register({ rulesets: [brawl], defaultRules: { plain: brawl.id } });

export const packing: Packing = { pastedIn: ['duels'] };
