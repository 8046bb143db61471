/** The report's blocks, as HTML. */
import { bar } from '../../report/charts';
import { html, table, type Content, type Html } from '../../report/html';
import { shareText, type About, type Block, type Item, type Row, type Share, type Word, type Words } from './blocks';
import { replayFlag } from './printed-report';

export interface Links {
  /** By run, the id of the element that holds it. */
  anchors: Map<string, string>;
  /** Passages and runs are buttons, for a page with a script that opens them. */
  hasButtons?: boolean;
}

function wordHtml(word: Word, { anchors, hasButtons }: Links): Content {
  // A browser would break a flag after its dashes.
  if (typeof word === 'string')
    return word
      .split(/(--[a-z]{4,6}\b)/)
      .map((part, index) => (index % 2 ? html`<span class="flag">${part}</span>` : part));
  if ('code' in word) return html`<code dir="auto">${word.code}</code>`;
  if ('passage' in word) {
    const name = html`<bdi>${word.passage}</bdi>`;
    return hasButtons
      ? html`<button type="button" class="name" data-passage="${word.passage}">${name}</button>`
      : html`<span class="name">${name}</span>`;
  }
  const { run } = word;
  const anchor = anchors.get(run);
  if (anchor) return html`<a href="#${anchor}" data-run="${run}">Read the run ${run}</a>`;
  if (hasButtons) return html`<button type="button" data-run="${run}">Read the run ${run}</button>`;
  return html`<code data-run="${run}">${replayFlag(run).replace('\u00a0', ' ')}</code>`;
}

export const wordsHtml = (words: Words, links: Links): Content => words.map((word) => wordHtml(word, links));

const marksOf = ({ passage, run }: About): Html =>
  passage === undefined ? html`${run !== undefined && html`data-run="${run}"`}` : html`data-passage="${passage}"`;

function itemHtml({ words, under = [], run }: Item, links: Links): Html {
  const lines = run === undefined ? under : [...under, [{ run }]];
  return html`<div class="lead">${wordsHtml(words, links)}</div>
    ${lines.map((line) => html`<div class="under">${wordsHtml(line, links)}</div>`)}`;
}

const shareHtml = (share: Share): Html =>
  html`<span class="share"><span>${bar('win', share.count / share.of)}</span><b>${shareText(share)}</b></span>`;

/** On a narrow page a row is stacked, and each cell shows its label. */
export function rowsHtml(caption: string, head: string[], rows: Row[], links: Links): Html {
  const cellsOf = (row: Row): Content[] => [
    itemHtml(row, links),
    ...row.cells.map(
      (cell, index) =>
        html`<div data-label="${head[index + 1]}">${typeof cell === 'string' ? cell : shareHtml(cell)}</div>`,
    ),
  ];
  return table(caption, head, rows.map(cellsOf), rows.map(marksOf));
}

export function blocksHtml(title: string, blocks: Block[], links: Links): Content {
  let fixes = 0;
  const itemsOf = (items: Item[]): Content =>
    items.map((item) => html`<li ${marksOf(item)}>${itemHtml(item, links)}</li>`);
  return blocks.map((block) => {
    switch (block.type) {
      case 'text':
      case 'note':
        return html`<p class="${block.type}">${wordsHtml(block.words, links)}</p>`;
      case 'list':
        return html`<ul class="items">
          ${itemsOf(block.items)}
        </ul>`;
      case 'fixes':
        fixes += block.items.length;
        return html`<ol class="fixes" start="${fixes - block.items.length + 1}">
          ${itemsOf(block.items)}
        </ol>`;
      case 'table':
        return rowsHtml(title, block.head, block.rows, links);
    }
  });
}
