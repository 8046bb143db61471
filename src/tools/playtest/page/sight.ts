/** Whether a reader could see an element, and put a pointer on it. It needs no layout, so every page gives one answer. */
import { attempt } from '../../attempt';
import { declarationsIn, rulesIn, type StyleRule } from './style-rules';

export type Sight = (element: Element) => boolean;

interface Look {
  /** Neither it nor anything in it is drawn. */
  isGone: boolean;
  /** Its own, if a style gives one. */
  display?: string;
  isInvisible: boolean;
  ignoresPointer: boolean;
  /** The nearest sheet that it lies on, of those that are laid over the whole window. */
  cover?: { element: Element; height: number };
}

/** Good until the page next changes. */
export type Glance = (element: Element) => Look;

type Styles = Partial<Record<string, string>>;
type RulesByKey = Map<string, (StyleRule & { place: number })[]>;

/** SugarCube's own sheets and the pack's hide nothing of the story's. */
const NOT_THE_STORYS = /^style-(?!story|module)|haymaker/;
const PLAIN: Look = { isGone: false, isInvisible: false, ignoresPointer: false };
const MOST_SHEETS_KEPT = 50;

/** Each run has the same sheets. */
const parsed = new Map<string, StyleRule[]>();

function rulesOf(sheet: Element): StyleRule[] {
  const linked = [...(sheet.localName === 'link' ? (Reflect.get(sheet, 'sheet')?.cssRules ?? []) : [])];
  const css = sheet.textContent + linked.map(({ cssText }) => cssText).join('\n');
  const rules = parsed.get(css) ?? rulesIn(css);
  if (parsed.size < MOST_SHEETS_KEPT) parsed.set(css, rules);
  return rules;
}

function byKey(rules: StyleRule[]): RulesByKey {
  const found: RulesByKey = new Map();
  for (const [place, rule] of rules.entries())
    found.set(rule.key, [...(found.get(rule.key) ?? []), { ...rule, place }]);
  return found;
}

function stylesOf(element: Element, rules: RulesByKey): Styles {
  const classes = element.getAttribute('class')?.split(/\s+/) ?? [];
  const declarations = ['*', element.localName, `#${element.id}`, ...classes.map((name) => `.${name}`)]
    .flatMap((key) => rules.get(key) ?? [])
    .filter(({ selector, key }) => selector === key || attempt(() => element.matches(selector)))
    .sort((a, b) => a.specificity - b.specificity || a.place - b.place)
    .flatMap((rule) => rule.declarations)
    .concat(declarationsIn(element.getAttribute('style') ?? ''))
    .sort((a, b) => Number(a.isImportant) - Number(b.isImportant));
  return Object.fromEntries(declarations.map(({ property, value }) => [property, value]));
}

function isShut(element: Element): boolean {
  const { localName, parentElement: parent } = element;
  if (parent?.localName === 'details' && localName !== 'summary' && !parent.hasAttribute('open')) return true;
  return element.hasAttribute('hidden') || (localName === 'dialog' && !element.hasAttribute('open'));
}

function lookOf(element: Element, styles: Styles, outer: Look): Look {
  const { display, visibility, overflow = 'visible', position, width = '', height = '', inset } = styles;
  // An animation that starts from nothing is there to bring it in.
  const isStill = (styles.animation ?? 'none') === 'none';
  const isFlat = [width, height, styles['max-width'], styles['max-height']].some((size) =>
    /^0[a-z%]*$/.test(size ?? ''),
  );
  const fills = inset === '0' || (/^100(%|vw)$/.test(width) && /^100(%|d?vh)$/.test(height));
  const ignoresPointer = styles['pointer-events'] ? styles['pointer-events'] === 'none' : outer.ignoresPointer;
  const zIndex = Number(styles['z-index']);
  return {
    display,
    isGone:
      outer.isGone || (display ? display === 'none' : isShut(element)) || (isStill && isFlat && overflow !== 'visible'),
    isInvisible: visibility ? isStill && /hidden|collapse/.test(visibility) : outer.isInvisible,
    ignoresPointer: ignoresPointer || element.hasAttribute('inert'),
    cover: position === 'fixed' && fills && zIndex > 0 && !ignoresPointer ? { element, height: zIndex } : outer.cover,
  };
}

/** Returns a function that takes a fresh look at the page. */
export function eyesOn(document: Document): () => Glance {
  let sheets: CSSStyleSheet[] = [];
  let rules: RulesByKey = new Map();
  return () => {
    // A search of the page would cost more than all the rest, so it is made only when the sheets have changed.
    const now = Array.from(document.styleSheets);
    if (now.length !== sheets.length || now.some((sheet, place) => sheet !== sheets[place])) {
      const all = [...document.querySelectorAll('style:not([type="text/twine-css"]),link')];
      rules = byKey(all.filter(({ id }) => !NOT_THE_STORYS.test(id)).flatMap(rulesOf));
      sheets = now;
    }
    const looks = new Map<Element, Look>();
    return function glance(element: Element): Look {
      let look = looks.get(element);
      if (look) return look;
      const outer = element.parentElement ? glance(element.parentElement) : PLAIN;
      look = lookOf(element, stylesOf(element, rules), outer);
      looks.set(element, look);
      return look;
    };
  };
}

export const sightOf =
  (glance: Glance): Sight =>
  (element) =>
    !glance(element).isGone && !glance(element).isInvisible;
