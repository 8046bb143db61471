import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { affectOptions } from '../tables';
// One who joins is told of as one who is summoned. It comes after the tables, which load the effects in order.
import '../effects/summons.module';
import { storyActs } from '.';

export default register({
  options: { affect: affectOptions },
  extendRuleset: ({ engine }) => engine && { storyActs },
});

export const packing: Packing = {
  pastedIn: ['battles'],
  signs: /^(affect|endfight|skillcheck|fightercard|interrupt) /,
};
