import { isInit, type Passage } from '../../twee/story';

/** A way on that names no passage, and so may lead anywhere. */
const COMPUTED_LINK = /<<(return|back)\b|previous\(|Engine\.|<<(goto|link|button)\b[^>]*[$`]|\[\[[^\]]*\$/;
const INCLUDED = /<<include\s+(?:\[\[|["'])([^"'\]]+)/g;
const WIDGET = /<<widget\s+["']?([\w-]+)(.*?)<<\/widget>>/gs;

const includedIn = (text: string): string[] => [...text.matchAll(INCLUDED)].map(([, name]) => name);

function reachedFrom(starts: string[], links: Map<string, string[]>): Set<string> {
  const found = new Set(starts);
  for (const each of found) for (const next of links.get(each) ?? []) found.add(next);
  return found;
}

/** The passages that have run before the story begins: StoryInit, those tagged `init`, and what they include. */
export function runAtStart(passages: readonly Passage[]): Set<string> {
  const starts = passages.filter(isInit).map(({ name }) => name);
  return reachedFrom(starts, new Map(passages.map(({ name, text }) => [name, includedIn(text)])));
}

/** Without their `$`. A widget's `$args` is its own. */
export const variablesIn = (text: string): string[] =>
  Array.from(text.matchAll(/\$(?!args\b)(\w+)/g), ([, name]) => name);

function namedIn(text: string, names: Pick<Set<string>, 'has'>): string[] {
  const pieces = text.split(/["[\]|]|->|<-/).flatMap((piece) => [piece, ...piece.split("'")]);
  return pieces.map((piece) => piece.trim()).filter((piece) => names.has(piece));
}

/** By passage, the passages that it names. */
export const linksOf = (texts: Map<string, string>): Map<string, string[]> =>
  new Map([...texts].map(([name, text]) => [name, [...new Set(namedIn(text, texts))]]));

/** By name, each passage's text with that of the widgets that it uses and the passages that it includes. */
export function textsAsRun(passages: readonly Passage[]): Map<string, string> {
  const own = new Map(passages.filter(({ tags }) => !tags.includes('widget')).map(({ name, text }) => [name, text]));
  const widgets = passages.flatMap(({ text }) => [...text.matchAll(WIDGET)]);
  const parts = new Map([...own, ...widgets.map(([, name, body]) => [`<<${name}`, body] as const)]);
  const uses = new Map(
    [...parts].map(([name, text]) => [name, [...includedIn(text), ...(text.match(/<<[\w-]+/g) ?? [])]]),
  );
  return new Map(
    [...own.keys()].map((name) => [
      name,
      [...reachedFrom([name], uses)].flatMap((each) => parts.get(each) ?? []).join('\n'),
    ]),
  );
}

/** The passages that plainly come only after this one: it leads to them, and they never lead back. */
export function onlyAfter(passages: readonly Passage[], name: string): Set<string> {
  const names = new Set(passages.map((passage) => passage.name));
  const onward = new Map<string, string[]>();
  const backward = new Map<string, string[]>([...names].map((each) => [each, []]));
  for (const { name: from, text } of passages) {
    const named = namedIn(text, names);
    onward.set(from, named);
    // What is included runs wherever its includer does.
    for (const included of includedIn(text)) backward.get(name)?.push(included);
    for (const to of COMPUTED_LINK.test(text) ? [name] : named) backward.get(to)?.push(from);
  }
  const before = reachedFrom([name], backward);
  return new Set([...reachedFrom([name], onward)].filter((each) => !before.has(each)));
}
