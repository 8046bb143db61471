import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { brawl } from '../index';
import { oddsReport } from './index';

export default register({
  extendRuleset: ({ id, isAuthors }) => (id === brawl.id && !isAuthors ? { oddsReport } : {}),
});

export const packing: Packing = { pastedIn: [], isForWriters: true };
