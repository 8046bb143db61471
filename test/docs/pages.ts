import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { inRoot } from '../../build/paths';

const FENCE = /^( *)(`{3,})(\w*).*\n([^]*?)^ *\2 *$/gm;

interface Block {
  language: string;
  code: string;
  /** As `file:line`. */
  place: string;
}

export function readPage(file: string) {
  const text = readFileSync(inRoot(file), 'utf8').replace(/\r\n/g, '\n');
  const blocks: Block[] = [...text.matchAll(FENCE)].map(({ 1: indent, 3: language, 4: code, index }) => ({
    language,
    code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
    place: `${file}:${text.slice(0, index).split('\n').length}`,
  }));
  return { file, text, blocks, prose: text.replace(FENCE, '') };
}

export const docsFiles = (extension: string) =>
  readdirSync(inRoot('docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`)
    .sort();

export const pages = ['README.md', ...docsFiles('.md')].filter((file) => existsSync(inRoot(file))).map(readPage);

export const blocksIn = (...languages: string[]) =>
  pages.flatMap(({ blocks }) => blocks).filter(({ language }) => languages.includes(language));

/** What stands under a heading, down to the next one of its rank or higher. */
export function section(file: string, heading: string) {
  const { text } = readPage(file);
  const start = new RegExp(`^(#+) ${heading}\n`, 'm').exec(text);
  if (!start) throw new Error(`${file} has no heading "${heading}".`);
  return text.slice(start.index + start[0].length).split(new RegExp(`^#{1,${start[1].length}} `, 'm'))[0];
}

/** The first Twee example under a heading. */
export const exampleUnder = (file: string, heading: string) => /```twee\n([^]*?)```/.exec(section(file, heading))![1];

/** The story that a guide opens with. */
export const openingOf = (guide: string) => readPage(`docs/guides/${guide}.md`).blocks[0].code;

const cellsOf = (row: string) =>
  row
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim());

/** The rows of every table whose first column has this heading, each by its headings. */
export function tablesOf(text: string, firstHeading: string): Record<string, string>[] {
  return (text.match(/(^\|.*\|\n)+/gm) ?? []).flatMap((table) => {
    const [headings, , ...rows] = table.trim().split('\n').map(cellsOf);
    if (headings[0] !== firstHeading) return [];
    return rows.map((cells) => Object.fromEntries(headings.map((heading, column) => [heading, cells[column]])));
  });
}

/** The first word of each piece of code in a cell. */
export const namesIn = (cell: string) => Array.from(cell.matchAll(/`([\w-]+)[^`]*`/g), ([, name]) => name);
