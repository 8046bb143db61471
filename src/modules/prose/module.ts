import { choice } from '../../kernel/options';
import { LOOKS } from '../../kernel/screen';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { StateLine, TargetLinks } from './state-line';

export default register({
  options: { fight: { look: choice(LOOKS, 'panel') } },
  fightParts: { StateLine, TargetLinks },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
