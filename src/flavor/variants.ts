import { blankOut, markupTokensOf, type MarkupToken } from './markup';

export interface Passage {
  name: string;
  tags: readonly string[];
  text: string;
}

export interface Variant {
  /** Filled in when it is first picked from. */
  fingerprint?: string;
  passage: Passage;
  text: string;
  /** Where `text` starts in the passage. */
  offset: number;
}

/** The blank lines that are inside no pair of tags. A tag that is never closed spoils only its own paragraph. */
function gapsBetweenVariants(text: string): MarkupToken[] {
  const gaps: MarkupToken[] = [];
  const open: Record<string, number[]> = {};
  for (const token of markupTokensOf(text)) {
    const name = token.macro ? `<<${token.macro}` : token.element && `<${token.element.toLowerCase()}`;
    if (token.gap) gaps.push(token);
    if (!name) continue;
    const opening = name.replace(/\/|\bend(?=.)/, '');
    const gapsBefore = (open[opening] ??= []);
    if (name === opening) gapsBefore.push(gaps.length);
    else gaps.splice(gapsBefore.pop() ?? gaps.length);
  }
  return gaps;
}

export function variantsOf(passage: Passage): Variant[] {
  const { text, tags } = passage;
  const gaps = !text.includes('\n') || tags.some((tag) => /^whole$/i.test(tag)) ? [] : gapsBetweenVariants(text);
  return [0, ...gaps.map(({ end }) => end)].flatMap((start, index) => {
    const paragraph = text.slice(start, gaps[index]?.start);
    const visible = /^\s*(\/|<!)/.test(paragraph) ? blankOut(paragraph, ({ comment }) => comment) : paragraph;
    if (!visible.trim()) return [];
    return { passage, text: paragraph.trim(), offset: start + paragraph.search(/\S/) };
  });
}
