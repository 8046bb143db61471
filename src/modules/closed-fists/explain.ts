import { ownTelling } from '../../kernel/ruleset-words';
import type { RulesText, Telling } from '../../kernel/screen';
import { rulesOf } from './configure';
import { TECHNIQUE_IDS } from './techniques';
import type { Config } from './types';
import { ID } from './words';

const WITH_HINTS = [...TECHNIQUE_IDS, 'roll', 'challenge', 'cede', 'call'];
const TERMS = ['pool', 'hand', 'spent', 'claim'];
const LABELS = ['wins', 'technique', 'secret', 'sudden-death', 'pass', 'wait'];

/** Every technique is listed, whoever holds it. */
export function explain(config: Config, told: Telling): RulesText {
  const { say } = ownTelling(ID, told, rulesOf(config));
  const lines = (...keys: string[]): string[] => keys.map((key) => say(key));
  return {
    sections: [
      { heading: say('rules.match.heading'), lines: lines('rules', 'rules.match', 'credit') },
      {
        heading: say('rules.techniques.heading'),
        lines: lines('rules.techniques', ...(config.spectators ? ['rules.crowd'] : [])),
      },
    ],
    terms: [
      ...TERMS.map((key) => ({ term: say(`term.${key}`), meaning: say(`means.${key}`) })),
      ...LABELS.map((key) => ({ term: say(key), meaning: say(`means.${key}`) })),
      ...WITH_HINTS.map((key) => ({ term: say(key), meaning: say(`${key}.hint`) })),
    ],
  };
}
