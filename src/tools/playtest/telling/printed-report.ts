/** The report, for a terminal. */
import { columns, printable, wrapped } from '../../plain-text';
import type { PlaytestReport } from '../report';
import { say, shareText, type Block, type Item, type Row, type Word, type Words } from './blocks';
import { sectionsOf, settingsOf } from './sections';

const MOST = 10;
/** A table keeps at least so much room for its names. */
const NARROWEST = 8;

/** Longer lines are hard to read, and shorter ones would break a run's id. A terminal may give its width as 0. */
export const lineWidth = (terminalWidth?: number): number => Math.min(100, Math.max(50, terminalWidth || 80));

/** To be copied into a shell. An id holds no story text, but a report may have been read from a file. */
export const replayFlag = (id: string): string =>
  `--replay\u00a0${/^[\w-]+$/.test(id) ? id : `'${id.replaceAll("'", "'\\''")}'`}`;

function wordText(word: Word, isAlone: boolean): string {
  if (typeof word === 'string') return word;
  if ('run' in word) return replayFlag(word.run);
  const own = 'code' in word ? word.code : word.passage;
  return isAlone ? own : `"${own}"`;
}

/** The story's words are in quotes, unless they are all that there is. */
export const plainText = (words: Words): string => words.map((word) => wordText(word, words.length === 1)).join('');

function itemLines({ words, under = [], run }: Item, mark: string, width: number): string[] {
  const indent = ' '.repeat(mark.length);
  const lines = run === undefined ? under : [...under, say`See it with ${{ run }}`];
  return [
    ...wrapped(plainText(words), width, mark, indent),
    ...lines.flatMap((line) => wrapped(plainText(line), width, indent)),
  ];
}

/** A name that is too long for its column goes on a line of its own. */
function tableLines(head: string[], rows: Row[], width: number): string[] {
  const hasRuns = rows.some(({ run }) => run !== undefined);
  const cells = [
    [...head.slice(1), ...(hasRuns ? ['--replay'] : [])],
    ...rows.map((row) => [
      ...row.cells.map((cell) => (typeof cell === 'string' ? cell : shareText(cell).replace('\u00a0', ' '))),
      ...(hasRuns ? [replayFlag(row.run ?? '').replace(/^\S+\s/, '')] : []),
    ]),
  ];
  const figures = columns(cells, (column) => column < head.length - 1);
  const room = Math.max(NARROWEST, width - 2 - Math.max(...figures.map(({ length }) => length)));
  const names = [head[0], ...rows.map(({ words }) => printable(plainText(words)))];
  const widest = Math.max(...names.map(({ length }) => (length > room ? 0 : length)));
  return names.flatMap((name, index) => [
    ...(name.length > room ? wrapped(name, width, '  ') : []),
    printable(`  ${(name.length > room ? '' : name).padEnd(widest)}${figures[index]}`),
    ...(rows[index - 1]?.under ?? []).flatMap((line) => wrapped(plainText(line), width, '    ')),
  ]);
}

export function reportLines(report: PlaytestReport, terminalWidth?: number): string[] {
  const width = lineWidth(terminalWidth);
  let fixes = 0;
  const linesOf = (block: Block): string[] => {
    switch (block.type) {
      case 'text':
        return wrapped(plainText(block.words), width, '  ');
      case 'note':
        return ['', ...wrapped(plainText(block.words), width, '  ')];
      case 'list':
        return block.items.flatMap((item) => itemLines(item, '  - ', width));
      case 'fixes':
        return block.items.flatMap((item) => ['', ...itemLines(item, `${++fixes}. `.padStart(5), width)]);
      case 'table':
        return tableLines(block.head, block.rows, width);
    }
  };
  return [
    ...wrapped(`Playtest of ${report.title}`, width),
    ...wrapped(plainText(settingsOf(report)), width),
    ...sectionsOf(report, MOST).flatMap(({ title, blocks }) => ['', title.toUpperCase(), ...blocks.flatMap(linesOf)]),
  ];
}
