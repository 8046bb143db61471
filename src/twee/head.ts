/** Adds markup at the end of a page's head, as Tweego does for `--head` and `--module`. */
export const withHead = (html: string, head: string = ''): string =>
  head ? html.replace('</head>', () => `${head}\n</head>`) : html;
