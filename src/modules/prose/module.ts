import { choice } from '../../kernel/options';
import { LOOKS } from '../../kernel/screen';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';

export default register({ options: { fight: { look: choice(LOOKS, 'panel') } } });

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
