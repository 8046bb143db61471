import { within } from '../../../character/compiler';
import { TERMS } from '../../../character/words';
import { NO_NAMES, parseFormula } from '../../../formula/parse';
import type { Defined } from '../../../kernel/fighter';
import { getOwn } from '../../../kernel/json';
import { PLURAL_FORM } from '../../../kernel/language';
import { Mistake } from '../../../kernel/mistake';
import type { Options } from '../../../kernel/options';
import { unknownName } from '../../../kernel/unknown-name';
import { checkStatId, houseRules } from '../definitions/house-rules';
import { STOCK_MANEUVERS } from '../definitions/stock';
import { LABELS, SHARED_WORDS } from '../telling/words';

const NO_EFFECT = ['kind', 'name', 'about', 'group', 'bonus', 'uses', 'supply', 'takes', 'when'];

const FOR_A_THING = /^(stat|maneuver|status|spoils)\./;

function checkDice(keyword: string, formula: string): void {
  for (const [dice] of formula.matchAll(/(?<![\w$.'"-])\d+d\w*%?/gi))
    within(keyword, () => parseFormula(dice, NO_NAMES));
}

/** What can be known of a definition at once. Its formulas and ids may name what is defined after it, so they wait for a fight. */
export function checkDefinition(kind: string, id: string, changes: Options, defined: Defined): void {
  const whole = changes.like ? changes : { ...getOwn(defined(kind), id), ...changes };
  for (const keyword of ['damage', 'heal']) checkDice(keyword, String(changes[keyword] ?? ''));
  if (kind === 'stat') checkStatId(id);
  if (kind === 'maneuver' && Object.keys(whole).every((keyword) => NO_EFFECT.includes(keyword))) {
    const fix = getOwn(STOCK_MANEUVERS, id)
      ? `To change the stock one, add like "${id}".`
      : 'Add damage, heal or another effect.';
    throw new Mistake(`The maneuver "${id}" does nothing. ${fix}`);
  }
  const twin = { status: 'gear', gear: 'status' }[kind];
  if (twin && getOwn(defined(twin), id))
    throw new Mistake(`"${id}" is already the id of a ${twin}. Give this another.`);
  if (kind !== 'ruleset') return;
  const { words, stats } = houseRules(id, { ruleset: { ...defined(kind), [id]: whole }, stat: defined('stat') });
  const known = [...Object.keys({ ...LABELS, ...SHARED_WORDS }), ...stats.map((stat) => stat.id)];
  const stray = Object.keys(words).find(
    (key) => !known.includes(key.replace(PLURAL_FORM, '')) && !known.includes(key) && !FOR_A_THING.test(key),
  );
  const usual = `It is in words, which takes a stat, or one of: ${Object.keys({ ...TERMS, ...SHARED_WORDS }).join(', ')}.`;
  if (stray) throw unknownName('word', stray, known, usual);
  for (const [, key] of Object.values(words)
    .join(';')
    .matchAll(/,\s*([\w.-]+)\s*:/g)) {
    if (known.includes(key) || FOR_A_THING.test(key))
      throw new Mistake(`words: Put a semicolon before "${key}:", since a word may hold a comma.`);
  }
}
