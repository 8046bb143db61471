import { html, type Content } from './html';
import { STYLES } from './styles';

/** One page that needs no script and no other file. */
export function pageOf(title: string, ...body: Content[]): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}: odds</title>
        <style>
          ${{ markup: STYLES }}
        </style>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html> `.markup;
}
