/** The rows of d20, and words for those that are too long to read as formulas in Rules. */
import { register } from '../../play/app';
import type { Packing } from '../../play/module';
import { STOCK_RULESETS } from './definitions/stock';
import { addLabels } from './telling/words';

// The stock statuses serve every ruleset, so what they mean under d20 is in its rows and not in a boost.
const HELPLESS = 'sleep paralyzed unconscious';
const EDGE = `(advantage + target.exposed + target.counts-as('stun petrified ${HELPLESS}') > 0)`;
/** A dodge is no guard against an attacker whom the dodger cannot see. */
const BLIND_DODGE = "(target.counts-as('dodging') and (counts-as('invisible') or target.counts-as('blinded')))";
const SNAG = `(disadvantage + target.guarded > ${BLIND_DODGE})`;
const LIMP = `counts-as('stun stunned petrified ${HELPLESS}')`;
const d20With = (edge: string, snag: string): string => `if(${edge} == ${snag}, 1d20, if(${edge}, 2d20kh1, 2d20kl1))`;
const SAVING_DIE = d20With(
  "(save-of('dex') and counts-as('dodging'))",
  "(save-of('dex') and counts-as('restrained') or counts-as('exhausted'))",
);

Object.assign(STOCK_RULESETS.d20, {
  order: '1d20 + initiative',
  roll: d20With(EDGE, SNAG),
  hit: 'roll + bonus >= target.ac',
  critical: `roll == 20 or (hit and target.counts-as('${HELPLESS}'))`,
  fumble: 'roll == 1',
  'critical-dice': 2,
  save: `if(save-of('str dex') and ${LIMP}, not ${LIMP}, ${SAVING_DIE} + floor((stat - 10) / 2) >= difficulty)`,
  'flee-chance': "if(counts-as('restrained grappled'), 0, 50 + 10 * flee-failures)",
});

const words = addLabels({
  'rules.d20.roll':
    '{.roll}: a d20. Advantage keeps the higher of two, disadvantage the lower, and they cancel. Attacks on one who is stunned, paralyzed, petrified, unconscious or asleep have advantage.',
  'rules.d20.critical': '{.critical}: a 20, or any {.hit} on one who is paralyzed, unconscious or asleep.',
  'rules.d20.save':
    'A saving throw is a d20 plus the modifier of its ability. One who is stunned, paralyzed, petrified, unconscious or asleep fails those of Strength and Dexterity. Those of Dexterity have advantage while dodging, and disadvantage while restrained. All have disadvantage while exhausted.',
  'rules.d20.hit': 'A try {.hits} if its {.roll} and any bonus reach the AC of its target.',
  'about.edge.advantage': 'attacks with advantage',
  'about.edge.disadvantage': 'attacks with disadvantage',
  'about.edge.exposed': 'is attacked with advantage',
  'about.edge.guarded': 'is attacked with disadvantage',
  'about.status.grappled': 'Cannot dodge or get away.',
});

export default register({ words });

// A ruleset may be like one that is named in a variable.
export const packing: Packing = { pastedIn: ['battles'], signs: /\bd20\b|^ruleset / };
