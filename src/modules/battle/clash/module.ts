import { register } from '../../../play/app';
import type { Packing } from '../../../play/module';
import { STOCK_RULESETS } from '../definitions/stock';
import { PARTS } from '../parts';
import { addLabels } from '../telling/words';
import { answerInClash, revealOf, strikeInClash } from './clash';

PARTS.clash = { answer: answerInClash, strike: strikeInClash, reveal: revealOf };

Object.assign(STOCK_RULESETS.gamebook, {
  clash: true,
  roll: '2d6 + skill + bonus',
  hit: 'roll > against',
  damage: '2',
  together: false,
  reactions: ['lucky-blow', 'lucky-escape'],
  'flee-chance': '100',
  'parting-blow': true,
  words: 'flee: Escape; roll: Attack Strength',
});

const words = addLabels({
  'named.Escape': 'Escape',
  'named.Attack Strength': 'Attack Strength',
  'summary.tie': 'Neither lands a blow.',
  'summary.clash': '{who} {roll/rolls} {first} against {theirs} {second}.',
  'rules.clash': 'Both fighters roll, and the loser is hurt. Against any foe but your target, winning only parries.',
});

export default register({ words });

export const packing: Packing = { pastedIn: ['battles'], signs: /^(maneuver|item|ruleset) |gamebook/ };
