/** `figure "knight"`: the built-in silhouettes. */
import { choice } from '../../kernel/options';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { Silhouette, SILHOUETTES } from './silhouettes';

export default register({
  options: { fighter: { figure: { ...choice(Object.keys(SILHOUETTES)), mayBeBlank: true, isLive: true } } },
  fightParts: { Silhouette },
});

export const packing: Packing = { pastedIn: ['battles', 'duels'] };
