import { blankOut, tokensOf } from '../../flavor/markup';
import { slipFor } from './lint-tags';

export interface Finding {
  message: string;
  /** Where in the text. */
  offset: number;
}

/** A trial rendering. It returns each error with the markup that caused it. */
export type Trial = (markup: string) => { message: string; source: string }[];

/** A line is saved as it first appears, so these never run. */
const LIVE = /^(timed|repeat|type|link(app|prep)end|linkreplace|text(box|area)|checkbox|radiobutton|listbox|cycle)$/;
/** These act on the page, so a trial leaves them out. */
const LOUD = /^(goto|audio|playlist|masteraudio|(haymaker-)?(affect|endfight))$/;

export const silenced = (markup: string): string => blankOut(markup, ({ macro }) => LOUD.test(macro ?? ''));

/** `templates` are those that every line has. */
export function lintVariant(text: string, templates: readonly string[], trial: Trial): Finding[] {
  const findings: Finding[] = [];
  const prose = proseOf(text);
  for (const { 1: name, 2: apostrophe, index: offset } of prose.matchAll(/\?([A-Za-z][\w-]*)(['’]s\b)?/g)) {
    const inSameCase = templates.filter((known) => known < 'a' === name < 'a');
    const [beforeDash] = name.split('--');
    const meant = templates.includes(beforeDash) ? '' : slipFor(beforeDash, inSameCase);
    if (meant) findings.push({ offset, message: `?${name} is no template. Did you mean ?${meant}?` });
    else if (apostrophe && /^(actor|target)$/i.test(name)) {
      findings.push({
        offset,
        message: `?${name}${apostrophe} may mean "your" or "you are". Write ?${name}s, or use <<agree>>.`,
      });
    }
  }

  const live = tokensOf(text).find(({ macro }) => LIVE.test(macro ?? ''));
  if (live) return [...findings, { offset: live.start, message: `<<${live.macro}>> cannot run in a flavor line.` }];
  for (const { message, source } of trial(silenced(text))) {
    findings.push({ offset: Math.max(0, text.indexOf(source.replace(/…$/, ''))), message });
  }
  return findings;
}

/** What is left once macros, tags, comments and verbatim text are blanked out. */
export const proseOf = (markup: string): string => blankOut(markup, ({ gap }) => !gap);
