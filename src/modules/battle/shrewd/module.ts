import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { shrewd } from './index';

export default register({ extendRuleset: ({ engine, tactics }) => engine && { tactics: { shrewd, ...tactics } } });

export const packing: Packing = { pastedIn: ['battles'], signs: /\bshrewd\b/ };
