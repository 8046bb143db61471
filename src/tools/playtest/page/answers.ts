/** What a story hopes to find in a text box: the words and numbers that it compares the box's variable with. */
import { attempt } from '../../attempt';
import type { StoryNames } from './watch-page';

const MACRO = /<<(if|elseif|switch|case|set)\s((?:[^>]|>(?!>))*)>>/g;
const LITERAL = /"([^"\n]+)"|'([^'\n]+)'|(?<![\w$.([])(-?\d+(?:\.\d+)?)\b|([$_][A-Za-z][\w$.]*)/g;
const CLAUSES = /\s(?:and|or)\s(?=(?:[^"]*"[^"]*")*[^"]*$)|&&|\|\|/;

/** SugarCube names a box for its variable, in lower case and without the dots. */
const slugOf = (variable: string): string =>
  variable
    .replace(/^_/, '-')
    .replace(/^\$|[^\w-]/g, '')
    .toLowerCase();
const variablesIn = (code: string): string[] => code.match(/(?<!\w)[$_][A-Za-z][\w.]*/g) ?? [];

/** Each is text, or the name of a variable that holds it. */
function comparedIn(source: string, slug: string): { text?: string; variable?: string }[] {
  const slugs = new Set([slug]);
  const isOurs = (variable: string): boolean =>
    slugs.has(slugOf(variable)) || slugs.has(slugOf(variable.replace(/\.\w+$/, '')));
  const mentions = (code: string): boolean => variablesIn(code).some(isOurs);
  const macros = [...source.matchAll(MACRO)];
  // As in <<set _word to $answer.trim()>>.
  for (const [, name, code] of macros)
    for (const [, copy, from] of name === 'set' ? code.matchAll(/([$_]\w+)\s*(?:to\b|=)\s*([$_][\w.]+)/g) : [])
      if (isOurs(from)) slugs.add(slugOf(copy));
  let isSwitched = false;
  return macros.flatMap(([, name, code]) => {
    if (name === 'switch') isSwitched = mentions(code);
    const clauses = name.endsWith('if')
      ? code.split(CLAUSES).filter(mentions)
      : name === 'case' && isSwitched
        ? [code]
        : [];
    return clauses
      .flatMap((clause) => [...clause.matchAll(LITERAL)])
      .map(([, double, single, number, variable]) => ({ text: double ?? single ?? number, variable }))
      .filter(({ text, variable }) => text?.trim() || (variable && !isOurs(variable)));
  });
}

/** Returns a function that gives the answers for a box: those in its passage, or else those in the whole story. */
export function answerFinder({ State, Story }: StoryNames, document: Document): (box: Element) => string[] {
  const found = new Map<string, ReturnType<typeof comparedIn>>();
  // It is taken out of the page once the story has started.
  const data = document.querySelector('tw-storydata');
  const wholeStory = (): string =>
    Array.from(data?.querySelectorAll('tw-passagedata') ?? [], ({ textContent }) => textContent).join('\n');
  const within = (where: string, source: () => string, slug: string): ReturnType<typeof comparedIn> => {
    const key = `${slug} ${where}`;
    const compared = found.get(key) ?? comparedIn(source(), slug);
    found.set(key, compared);
    return compared;
  };
  return (box) => {
    const slug = /^(?:textbox|numberbox|textarea)-(.+)/.exec(box.id)?.[1];
    if (!slug) return [];
    const near = within(State.passage, () => Story.get(State.passage).text, slug);
    return (near.length ? near : within('', wholeStory, slug))
      .map(({ text, variable }) => text ?? attempt(() => State.getVar(variable ?? '')))
      .flatMap((value) => (typeof value === 'string' || typeof value === 'number' ? String(value) : []));
  };
}
