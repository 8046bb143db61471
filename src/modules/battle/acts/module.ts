import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { affectOptions } from '../tables';
import { storyActs } from '.';

export default register({
  options: { affect: affectOptions },
  extendRuleset: ({ engine }) => engine && { storyActs },
});

export const packing: Packing = {
  pastedIn: ['battles'],
  signs: /^(affect|endfight|skillcheck|fightercard|interrupt) /,
};
