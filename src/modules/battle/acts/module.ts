import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { effectOptions } from '../tables';
import { storyActs } from './index';

export default register({
  options: { affect: effectOptions },
  extendRuleset: ({ engine }) => engine && { storyActs },
});

export const packing: Packing = {
  pastedIn: ['battles'],
  signs: /^(affect|endfight|skillcheck|fightercard|interrupt) /,
};
