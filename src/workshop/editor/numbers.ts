import { blankOut, markupTokensOf } from '../../flavor/markup';
import { shortName } from './call-at';

/** A whole number in a macro's arguments. */
export interface WrittenNumber {
  from: number;
  to: number;
  value: number;
  /** It may go below 0. */
  isSigned: boolean;
  /** Such as `rat: damage "1d‹4›"`. */
  label: string;
}

/** A minus is a sign only at the start of a value. Digits in a name, such as `rat-2`, or in a fraction are no number. */
const NUMBER = /(?:(?<=[\s"':(,])-|(?<![\w$.]|[A-Za-z]-)|(?<=(?<![A-Za-z_$])d|\dk[hl]))\d+(?![\d_]|\.\d)/g;
/** An option or a property, with its value. */
const SETTING = /[$A-Za-z_][\w$.-]*(?:\s*(?::|=|\bto\b)\s*|\s+)(?:"[^"]*"(?:\s+"[^"]*")*|'[^']*'|`[^`]*`|-?\d\w*)/g;
/** Their numbers are names. */
const UNTUNABLE =
  /\b(?:seed|name|rules|like|portrait|sprite|backdrop|music|scene|humans)\s+(?:"[^"]*"|\S+)|\[\[.*?\]\]+/g;

function numbersOfCall(macro: string, args: string, start: number): WrittenNumber[] {
  const tunable = args.replace(UNTUNABLE, (part) => ' '.repeat(part.length));
  const settings = [...tunable.matchAll(SETTING)];
  const id = macro === 'fight' ? undefined : /^\s*(?:"([^"]*)"|(\$[\w.]+)\s+(?:to|=)\s*\{)/.exec(args);
  return Array.from(tunable.matchAll(NUMBER), ({ 0: digits, index }) => {
    const end = index + digits.length;
    const setting = settings.find((each) => each.index <= index && end <= each.index + each[0].length);
    const [from, to] = setting
      ? [setting.index, setting.index + setting[0].length]
      : [args.lastIndexOf(',', index) + 1, `${args},`.indexOf(',', end)];
    const [before, after] = [args.slice(from, index), args.slice(end, to)];
    const around = setting
      ? [before, after]
      : [before.replace(/^.+(.{24})$/s, '…$1'), after.replace(/^(.{16}).+$/s, '$1…')];
    const shown = around.join(`‹${digits}›`).replace(/\s+/g, ' ').trim();
    return {
      from: start + index,
      to: start + end,
      value: Number(digits),
      isSigned: digits.startsWith('-') || /^(bonus|skill|initiative|penalty|soak)\s+‹/.test(shown),
      label: `${id?.[1] ?? id?.[2] ?? macro}: ${shown}`,
    };
  });
}

/** The numbers that could be tuned: those in the macros named. */
export function numbersIn(text: string, macros: readonly string[]): WrittenNumber[] {
  return markupTokensOf(blankOut(text, ({ comment }) => comment)).flatMap(({ macro = '', args = '', start }) =>
    macros.includes(shortName(macro)) ? numbersOfCall(shortName(macro), args, start + `<<${macro}`.length) : [],
  );
}
