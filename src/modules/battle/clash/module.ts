import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { PARTS } from '../parts';
import { addLabels } from '../telling/words';
import { answerInClash, revealOf, strikeInClash } from './clash';

PARTS.clash = { answer: answerInClash, strike: strikeInClash, reveal: revealOf };

addLabels({
  'summary.tie': 'A tie. No {.damage}.',
  'summary.clash': '{name} {first} against {target} {second}.',
  'rules.clash': 'Both fighters roll, and the loser is hurt. Against any foe but your target, winning only parries.',
});

export default register({});

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item|ruleset) |gamebook/ };
