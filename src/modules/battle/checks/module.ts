import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { checkDefinition } from './check-definition';

export default register({ extendRuleset: ({ engine }) => engine && { checkDefinition } });

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|status|gear|stat|ruleset) / };
