import '../shrewd/module';
import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { explorable } from '.';

export default register({ extendRuleset: ({ engine }) => engine && { explorable } });

export const packing: Packing = { pastedIn: [], isForWriters: true };
