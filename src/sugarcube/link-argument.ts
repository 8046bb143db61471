/** A link or an image as a macro's argument, written in place or passed through a widget. */
import { isRecord } from '../kernel/json';
import type { Link } from '../play/call';
import { parseArgument } from './globals/markup';
import { tokensOf } from './tokens';
import type { MacroContext, ParsedLink } from './types';

export const isParsedLink = (value: unknown): value is ParsedLink =>
  isRecord(value) && (typeof value.link === 'string' || value.isImage === true);

const labelOf = ({ count, text, title }: ParsedLink): string | undefined => title ?? (count === 1 ? undefined : text);

/** `parsed` saves reading `source` again, which would run any code in it a second time. */
export function linkOf(source: string, parsed: unknown = parseArgument(source)): Link {
  return isParsedLink(parsed) ? { source, label: labelOf(parsed), runSetter: parsed.setFn ?? undefined } : { source };
}

/** An image names a picture and may also lead to a passage. */
export const targetOf = ({ link, passage, source }: ParsedLink, wantsImage: boolean): string | undefined =>
  wantsImage ? (passage ?? source ?? link) : (link ?? passage ?? source);

/** The markup of `link`, if this macro's call is where it was written. */
function writtenIn({ args }: MacroContext, link: ParsedLink): string | undefined {
  if (!args.includes(link)) return undefined;
  try {
    const tokens = tokensOf(args.raw);
    const token = tokens[args.indexOf(link)];
    return tokens.length === args.length && token.kind === 'link' ? token.source : undefined;
  } catch {
    return undefined;
  }
}

const asString = (text: string): string => JSON.stringify(text).replaceAll('[', '\\x5b').replaceAll(']', '\\x5d');

/** Markup for a link that came in a variable. Its setter is known only if a widget around this macro was given it. */
export function sourceOf(link: ParsedLink, context?: MacroContext): string {
  for (let outer = context?.parent; outer; outer = outer.parent) {
    const source = writtenIn(outer, link);
    if (source) return source;
  }
  const parts = [labelOf(link), targetOf(link, false)].flatMap((part) => (part ? asString(part) : []));
  return `[[${parts.join('|')}]]`;
}
