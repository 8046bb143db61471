/** What the report says, as data. The terminal and the page each lay it out in their own way. */
import { cached } from '../../../kernel/memo';
import { wilsonMargin } from '../../../odds/simulate';
import { grouped, marginText, percent } from '../../format';

/** `code` is the story's own text, such as a message or a label. */
export type Word = string | { passage: string } | { run: string } | { code: string };
export type Words = Word[];
type Part = Word | number | false | undefined | Part[];

/** So many runs, of so many. */
export interface Share {
  count: number;
  of: number;
}

/** What a click on a row opens in the workshop. */
export interface About {
  passage?: string;
  run?: string;
}

export interface Item extends About {
  words: Words;
  under?: Words[];
}

export interface Row extends Item {
  cells: (string | Share)[];
}

export type Block =
  | { type: 'text' | 'note'; words: Words }
  | { type: 'list' | 'fixes'; items: Item[] }
  | { type: 'table'; head: string[]; rows: Row[] };

export interface Section {
  title: string;
  blocks: Block[];
}

function wordsOf(part: Part): Words {
  if (part === false || part === undefined) return [];
  if (Array.isArray(part)) return part.flatMap(wordsOf);
  return [typeof part === 'number' ? grouped(part) : part];
}

export const say = (strings: TemplateStringsArray, ...parts: Part[]): Words =>
  strings.flatMap((string, index) => [string, ...wordsOf(parts[index])]).filter((word) => word !== '');

export const joined = (parts: Part[], between: string): Words =>
  parts.flatMap((part, index) => say`${index > 0 && between}${part}`);

export const marginOf = ({ count, of }: Share): number => wilsonMargin(count / of, of);

export const shareText = (share: Share): string =>
  `${percent(share.count / share.of)}\u00a0${marginText(marginOf(share))}`;

export const many = (count: number, one: string, several: string = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : several}`;

export const clipped = (text: string, most: number): string =>
  [...text].length > most
    ? `${[...text]
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : text;

export const code = (text: string): Word => ({ code: clipped(text, 300) });

export const more = (count: number): string => `and ${grouped(count)} more, which the command’s --json lists`;

/** "a, b and c", or the first few and how many more. */
export function some(parts: Part[], most: number): Words {
  if (parts.length > most) return say`${joined(parts.slice(0, most), ', ')} ${more(parts.length - most)}`;
  return say`${joined(parts.slice(0, -1), ', ')}${parts.length > 1 && ' and '}${parts.at(-1)}`;
}

export const somePassages = (names: string[], most: number): Words =>
  some(
    names.map((passage) => ({ passage })),
    most,
  );

export const text = (words: Words): Block => ({ type: 'text', words });
export const note = (words: Words): Block => ({ type: 'note', words });

const rest = (all: unknown[], most: number): Block[] =>
  all.length > most ? [note(say`…${more(all.length - most)}.`)] : [];

export const list = (items: Item[], most: number): Block[] =>
  items.length ? [{ type: 'list', items: items.slice(0, most) }, ...rest(items, most)] : [];

export const tableOf = (head: string[], rows: Row[], most: number): Block[] =>
  rows.length ? [{ type: 'table', head, rows: rows.slice(0, most) }, ...rest(rows, most)] : [];

export function groupsOf<Each, Key>(all: Each[], keyOf: (each: Each) => Key): Map<Key, Each[]> {
  const groups = new Map<Key, Each[]>();
  for (const each of all) cached(groups, keyOf(each), () => []).push(each);
  return groups;
}

export const runsIn = (all: { runs: number }[]): number => all.reduce((sum, { runs }) => sum + runs, 0);

export const commonestFirst = <Each extends { runs: number }>(all: Each[]): Each[] =>
  [...all].sort((a, b) => b.runs - a.runs);
