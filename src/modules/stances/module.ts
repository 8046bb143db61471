import '../difficulty/module';
import '../crowd/module';
import '../simultaneous-picks/module';
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { stances } from './index';

const valuesOf = (keyword: string): readonly string[] => stances.fighterOptions?.[keyword].values ?? [];

export default register({
  rulesets: [stances],
  creationQuestions: { perk: ['hp', 'ep'], weapons: valuesOf('weapons'), style: valuesOf('style') },
});

export const packing: Packing = { pastedIn: ['duels'], signs: /^createfighter / };
