import '../difficulty/module';
import '../simultaneous-picks/module';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { closedFists } from './index';

export default register({
  rulesets: [closedFists],
  primer: ['closed-fists.rules', 'prematch.techniques', 'closed-fists.credit'],
});

export const packing: Packing = { pastedIn: ['duels'], signs: /^prematch / };
