/** The small lists that options hold: "armor 2, speed -1", "mail $worn". */
import { pastBrackets } from '../formula/story-expression';
import { Mistake, quote } from '../kernel/mistake';
import { readId, type OptionValue } from '../kernel/options';

/** Splits at the commas that are outside brackets. */
export function itemsOf(value: OptionValue | undefined): string[] {
  const text = String(value ?? '');
  const items = [''];
  for (let index = 0; index < text.length;) {
    const end = '(['.includes(text[index]) ? Math.max(index + 1, pastBrackets(text, index)) : index + 1;
    if (text[index] === ',') items.push('');
    else items[items.length - 1] += text.slice(index, end);
    index = end;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Each name with the text that follows it, or with `usual` if there is none. */
export function parsePairs(
  value: OptionValue | undefined,
  example: string,
  usual?: string,
): [name: string, amount: string][] {
  return itemsOf(value).map((item) => {
    const [, name, amount] = /^([^\s:]+):?\s*(.*)$/s.exec(item) ?? [];
    const given = amount || usual;
    if (!name || /^[\d+-]/.test(name) || given === undefined) {
      throw new Mistake(`${quote(item)} needs a name and then an amount, as in "${example}".`);
    }
    return [name.startsWith('$') ? name : name.toLowerCase(), given];
  });
}

/** Ids, and story variables as they were typed. */
export function parseIds(value: OptionValue | undefined): string[] {
  const words = Array.isArray(value) ? value.map(String) : String(value ?? '').split(/[\s,]+/);
  return [...new Set(words.filter(Boolean).map((word) => (word.startsWith('$') ? word : readId(word))))];
}
