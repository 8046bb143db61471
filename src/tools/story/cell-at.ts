/** The cell of a table that a mistake is about, where the macro at fault was made from one. */
import { rowOf } from '../../kernel/table-row';
import { tokensOf } from '../../kernel/tokens';
import type { Cell } from '../../twee/story';
import { attempt } from '../attempt';

const PROSE = ['name', 'about', 'group'];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\$?[\p{L}\p{N}_-]+/gu) ?? [];

/** By its message, since of an error at the story's start SugarCube passes on nothing else. */
function columnOf(raw: string, message: string): string | undefined {
  const [id, ...rest] = attempt(() => tokensOf(raw).map(({ source }) => source)) ?? [];
  const cells = rest.flatMap((keyword, place) => (place % 2 ? [] : { keyword, words: wordsOf(rest[place + 1] ?? '') }));
  const cause = message.replace(/^<<.*?>>: (The \w+ "[^"]*": )?/, '');
  const labelled = cells.find(({ keyword }) => cause.startsWith(`${keyword}: `));
  if (labelled) return labelled.keyword;
  const [subject = ''] = /"[^"]*"|\$\w+/.exec(cause) ?? [];
  const sought = wordsOf(subject);
  const plain = cells.filter(({ keyword }) => !PROSE.includes(keyword));
  const holder = plain.find(
    ({ keyword, words }) => sought.length && sought.every((word) => [keyword, ...words].includes(word)),
  );
  const named = wordsOf(cause).find((word) => plain.some(({ keyword }) => keyword === word));
  // What is in no cell of the row came with its original.
  const copied = cells.find(({ keyword }) => keyword === 'like');
  return holder?.keyword ?? named ?? (subject === id ? 'id' : copied?.keyword);
}

/** `offset` is a place in the passage's `text`, on the macro's line. */
export function cellAt(text: string, offset: number, message: string): Cell | undefined {
  const end = text.indexOf('\n', offset);
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, end < 0 ? undefined : end);
  const [, raw = ''] = /^<<[\w-]+ (.*)>>\\?$/.exec(line) ?? [];
  const origin = rowOf(raw);
  return origin && { row: origin.row, column: columnOf(raw, message) };
}
