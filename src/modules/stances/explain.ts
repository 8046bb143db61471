import { ownTelling } from '../../kernel/ruleset-words';
import type { RulesText, Telling } from '../../kernel/screen';
import { powerName } from './labels';
import { STANCES } from './stances';
import type { Config } from './types';
import { ID } from './words';

export function explain({ rules, levelling, alwaysAsk, sheets }: Config, told: Telling): RulesText {
  const { say } = ownTelling(ID, told, rules);
  const crowd = sheets.length > 2;
  const section = (name: string, ...lines: (string | false)[]): RulesText['sections'][number] => ({
    heading: say(`rules.${name}.heading`),
    lines: lines.flatMap((key) => (key ? say(key) : [])),
  });
  // Each fighter may have a name of their own for a power.
  const powers = new Map(
    sheets.flatMap((sheet) =>
      sheet.powers.map((id) => [
        powerName(say, sheet, id),
        say(id === 'reroll' && alwaysAsk ? 'means.reroll.asked' : `means.${id}`),
      ]),
    ),
  );
  const labels = [...STANCES, ...(crowd ? ['split'] : []), 'hp', 'ep', levelling, 'levels', 'weapons', 'ready'];
  const states = ['bonus', 'disarmed', ...(crowd ? ['place'] : [])];
  return {
    sections: [
      section('round', 'rules.round', ...STANCES.map((stance) => `${stance}.rule`), 'same.rule'),
      ...(crowd ? [section('crowd', 'rules.crowd')] : []),
      section('powers', 'rules.powers'),
      section('levels', `means.${levelling}`, 'means.ready'),
    ],
    terms: [
      ...[...powers].map(([term, meaning]) => ({ term, meaning })),
      ...[...labels, 'prize', 'out'].map((key) => ({ term: say(key), meaning: say(`means.${key}`) })),
      ...states.map((key) => ({ term: say(`term.${key}`), meaning: say(`means.${key}`) })),
    ],
  };
}
