import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { brawl } from '../index';
import { solvable } from './index';

export default register({ extendRuleset: ({ id, isAuthors }) => (id === brawl.id && !isAuthors ? { solvable } : {}) });

export const packing: Packing = { pastedIn: ['duels'], signs: /\bperfect\b/i };
