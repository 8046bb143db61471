import { escapeHtml } from '../../twee/html';
import { STYLES } from './styles';

/** Markup that is already safe. Anything else put into `html` is escaped. */
export interface Html {
  markup: string;
}

export type Content = Html | string | number | false | undefined | Content[];

function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (Array.isArray(content)) return content.map(markupOf).join('');
  return typeof content === 'object' ? content.markup : escapeHtml(String(content));
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return { markup: parts.map((part, index) => part + markupOf(contents[index])).join('') };
}

export function section(title: string, ...body: Content[]): Html {
  return html`<section>
    <h2>${title}</h2>
    ${body}
  </section>`;
}

export const note = (text: string): Html => html`<p class="note">${text}</p>`;

export const notes = (lines: string[]): Html =>
  html`<ul class="note">
    ${lines.map((line) => html`<li>${line}</li>`)}
  </ul>`;

export const alarm = (text: string): Html => html`<p class="alarm">${text}</p>`;

/** The first cell of each row heads it. A table too wide for the page scrolls, by keyboard too. `marks` are each row's attributes. */
export function table(caption: string, head: Content[], rows: Content[][], marks: Html[] = []): Html {
  const row = ([first, ...cells]: Content[], index: number): Html =>
    html`<tr ${marks[index]}>
      <th scope="row">${first}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${caption}">
    <table>
      <caption>
        ${caption}
      </caption>
      <thead>
        <tr>
          ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}

/** One page that needs no script and no other file. */
export function documentOf(title: string, styles: string, body: Html): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <style>
          ${{ markup: styles }}
        </style>
      </head>
      <body>
        <main>${body}</main>
      </body>
    </html> `.markup;
}

export const pageOf = (title: string, ...body: Content[]): string =>
  documentOf(
    `${title}: odds`,
    STYLES,
    html`<h1>${title}</h1>
      ${body}`,
  );
