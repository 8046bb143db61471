/** A cell as a spreadsheet shows it, turned into the value that an author would type in the macro. */
import { Mistake, quote } from '../kernel/mistake';
import type { OptionSpec } from '../kernel/options';
import type { CellValue } from './table';

/** A spreadsheet writes these in its own language. */
const YES = /^(true|yes|y|x|1|[✓✔☑]|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|sant|истина)$/iu;
const NO = /^(false|no|n|0|☐|falsch|faux|falso|onwaar|fałsz|falskt|ложь)$/iu;

const NOT_GIVEN = /^([-–—]*|n\/a)$/i;
const FAILED_FORMULA = /^(#[\p{Lu}/0¡¿]+[!?]|#N\/A|Err:\d+|#{3,})$/u;
const DATE = /^(\d{1,4}([-/.])\d\d?\2\d{2,4}|\d\d?(-|\. ?)(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))$/i;

/** A number, with whatever a cell's format has put around it. */
const FORMATTED = /^([-−–+]?)\s*\p{Sc}?\s*(\d[\d.,'’\s]*?)\s*[%\p{Sc}]?$/u;
const GROUPED = /^([1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** Undefined if the cell holds more than a number. */
function numberIn(cell: string, separator: string): number | undefined {
  if (/^-?\d+([.,]\d+)?e[-+]\d+$/i.test(cell)) return Number(cell.replace(',', '.'));
  const [, sign, digits] = FORMATTED.exec(cell) ?? [];
  if (!digits) return undefined;
  const [, whole, mark, fraction = '0'] = GROUPED.exec(digits) ?? [];
  // Where commas part the cells, the decimal mark is a point.
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && !(mark === ',' && separator === ',')) {
    const readings = `${digits.replace(mark, '')} or ${Number(digits.replace(',', '.'))}`;
    throw new Mistake(`${quote(cell)} may mean ${readings}. Format the column as whole numbers, with no separator.`);
  }
  const number = Number(whole ? `${whole.replace(/\D/g, '')}.${fraction}` : digits.replace(',', '.'));
  if (Number.isNaN(number)) return undefined;
  return /[-−–]/.test(sign) ? -number : number;
}

/** Inside brackets a comma parts the arguments of a function. */
function withDecimalPoints(text: string, decimalComma: RegExp): string {
  return text.replace(decimalComma, (comma, offset: number) => {
    const before = text.slice(0, offset);
    return before.split(/[([]/).length > before.split(/[)\]]/).length ? comma : '.';
  });
}

/** Japanese keyboards type wide digits, and some locales put the minus sign last. */
const asPlainFigure = (cell: string): string =>
  cell.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).replace(/^([\d.,]+)-$/, '-$1');

function readFigure(cell: string, separator: string): CellValue {
  if (DATE.test(cell))
    throw new Mistake(`${quote(cell)} is a date. Format the column as text, and type the value again.`);
  if (/^\(\p{Sc}?[\d.,]+\)$/u.test(cell))
    throw new Mistake(`${quote(cell)} may be a negative number. Write it with a minus sign, or with no brackets.`);
  return numberIn(cell, separator) ?? withDecimalPoints(cell.replace(/\s+/g, ' '), /(?<=\d),(?=\d)/g);
}

/** Undefined where the option is not given. `separator` is the table's. */
export function readCell(typed: string, spec: OptionSpec, separator: string): CellValue | undefined {
  const cell = typed.trim().normalize();
  if (NOT_GIVEN.test(cell)) return undefined;
  if (FAILED_FORMULA.test(cell)) {
    throw new Mistake(
      `${cell} is the spreadsheet's own error. Mend the cell. One that starts with +, - or = needs a ' in front.`,
    );
  }
  const takes = (...types: OptionSpec['type'][]): boolean =>
    [spec, ...(spec.or ?? [])].some(({ type }) => types.includes(type));
  if (takes('boolean') && (YES.test(cell) || NO.test(cell))) return YES.test(cell);
  if (takes('integer', 'number', 'formula', 'dice')) return readFigure(asPlainFigure(cell), separator);
  if (takes('list')) return withDecimalPoints(cell.replace(/,?\s*\n\s*/g, ', '), /(?<=\s-?\d+),(?=\d+%?\s*(,|$))/g);
  return takes('condition') ? cell.replace(/\s*\n\s*/g, ' ') : cell;
}
