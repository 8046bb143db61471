/** What `Intl` knows of a language. Its objects are slow to make, so each is made once, when first needed. */
import { cached } from './memo';
import { Mistake, quote } from './mistake';

/** The plural forms that a key may end in. The key alone is for every other count. */
export const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many'];
export const PLURAL_FORM = /\.(zero|one|two|few|many)$/;

/** A story that names no language is in English. */
export const isEnglish = (tag: string): boolean => !tag || /^en\b/i.test(tag);

/** Throws a Mistake unless this has the shape of a tag. */
export function localeOf(tag: string): Intl.Locale {
  try {
    const locale = new Intl.Locale(tag);
    // "Polish" has the shape of a tag, but no language has one so long.
    if (locale.language.length < 4) return locale;
  } catch {
    // The Mistake says more.
  }
  throw new Mistake(`The language ${quote(tag)} is not a language tag. Use one such as "pl", "ar" or "pt-BR".`);
}

/** A page with a faulty `lang` still plays, by the rules of English. So does a language that the browser lacks. */
function localesFor(tag: string): string[] {
  try {
    return [localeOf(tag).baseName, 'en-GB'];
  } catch {
    return ['en-GB'];
  }
}

const plurals = new Map<string, Intl.PluralRules>();
const lists = new Map<string, Intl.ListFormat>();

export const pluralRules = (tag: string): Intl.PluralRules =>
  cached(plurals, tag, () => new Intl.PluralRules(localesFor(tag)));

export const listFormat = (tag: string, type: Intl.ListFormatType): Intl.ListFormat =>
  cached(lists, tag + type, () => new Intl.ListFormat(localesFor(tag), { type }));

/** Firefox has no `getTextInfo`, so this goes by the script. */
export const isRightToLeft = (locale: Intl.Locale): boolean =>
  /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/.test(locale.maximize().script ?? '');
