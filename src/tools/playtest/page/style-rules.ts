/**
 * The few styles that decide whether a reader can get at an element. jsdom's `getComputedStyle` ignores specificity
 * and media queries, drops a whole sheet for one stray brace, and tries every rule on every element.
 */

/** The window that a run is played in, in pixels. */
const SCREEN = { width: 1024, height: 768 };

const DECLARATION =
  /(?:^|;)\s*(display|visibility|pointer-events|(?:max-)?(?:height|width)|overflow|position|z-index|inset|animation)(?:-[xy]|-name)?\s*:([^;]*)/gi;
/** A reader can bring these about. */
const STATES = /:(hover|focus(-within|-visible)?|active)\b/g;
const COMMENTS_AND_DATA = /\/\*[^]*?(\*\/|$)|url\(\s*(?:"[^"]*"|'[^']*'|[^)]*)\s*\)/g;

export interface Declaration {
  property: string;
  value: string;
  isImportant: boolean;
}

export interface StyleRule {
  selector: string;
  /** What the element must have: "#id", ".class", "tag", or else "*". */
  key: string;
  specificity: number;
  declarations: Declaration[];
}

function holds(feature: string): boolean {
  const size = /(min|max)-(?:device-)?(width|height)\s*:\s*([\d.]+)(r?em)?/.exec(feature);
  if (!size) return /^(only )?(screen|all)$|landscape|hover: *hover|fine|light|no-preference/.test(feature.trim());
  const actual = size[2] === 'width' ? SCREEN.width : SCREEN.height;
  const limit = Number(size[3]) * (size[4] ? 16 : 1);
  return size[1] === 'min' ? actual >= limit : actual <= limit;
}

export const matchesMedia = (query: string): boolean =>
  query.split(',').some((each) =>
    each
      .toLowerCase()
      .split(/\band\b/)
      .every(holds),
  );

export const declarationsIn = (block: string): Declaration[] =>
  Array.from(block.matchAll(DECLARATION), ([, property, value]) => ({
    property: property.toLowerCase(),
    value: value.split('!')[0].trim().toLowerCase(),
    isImportant: value.includes('!'),
  }));

function ruleOf(written: string, all: Declaration[]): StyleRule {
  const selector = written.replace(STATES, ':not(nothing)');
  const bare = written.replace(/\[[^\]]*\]/g, '[]').replace(/:where\([^)]*\)|:(not|is|has)\b/g, '');
  const [ids, classes, tags] = [/#/g, /[.[:]/g, /(^|[\s>+~(])[a-z]/gi].map((each) => bare.match(each)?.length ?? 0);
  const subject = /[^\s>+~]*$/.exec(written.replace(/\[[^\]]*\]|\([^)]*\)/g, ''))?.[0] ?? '';
  const key = /[#.][^#.:]+/.exec(subject)?.[0] ?? /^[\w-]+/.exec(subject)?.[0].toLowerCase() ?? '*';
  // What hides only under the pointer is there the rest of the time.
  const declarations = selector === written ? all : all.filter(({ value }) => !/^(none|hidden|0\D*)$/.test(value));
  return { selector, key, specificity: ids * 10_000 + classes * 100 + tags, declarations };
}

const split = (list: string): string[] => list.split(/,(?![^([]*[)\]])/).map((each) => each.trim());

/** The selectors in force inside a block: undefined at the top, and none where the block does not apply. */
function selectorsInside(head: string, outer?: string[]): string[] | undefined {
  if (/^@media/i.test(head)) return matchesMedia(head.slice('@media'.length)) ? outer : [];
  if (head.startsWith('@')) return /^@(layer|supports(?!\s+not))/i.test(head) ? outer : [];
  const nested = (inner: string, parent: string): string =>
    inner.includes('&') ? inner.replaceAll('&', parent) : `${parent} ${inner}`;
  return split(head).flatMap((inner) => outer?.map((parent) => nested(inner, parent)) ?? inner);
}

export function rulesIn(css: string): StyleRule[] {
  const rules: StyleRule[] = [];
  const open: (string[] | undefined)[] = [];
  for (const [, text, brace] of css.replace(COMMENTS_AND_DATA, '').matchAll(/([^{}]*)([{}]|$)/g)) {
    const end = brace === '{' ? text.lastIndexOf(';') + 1 : text.length;
    const declarations = declarationsIn(text.slice(0, end));
    for (const selector of declarations.length ? (open.at(-1) ?? []) : [])
      if (!/::|:(before|after|first-l)/.test(selector)) rules.push(ruleOf(selector, declarations));
    if (brace === '{') open.push(selectorsInside(text.slice(end).trim(), open.at(-1)));
    else open.pop();
  }
  return rules;
}
