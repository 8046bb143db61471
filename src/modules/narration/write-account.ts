/** A fight as it was told. Every string is plain text. */
export interface Account {
  title: string;
  rounds: { heading?: string; prose: string[]; facts: string[] }[];
  ending?: string;
}

export interface AccountFormat {
  name: string;
  extension: string;
  /** Makes text show as typed. */
  escape(text: string): string;
  /** Each wraps the escaped text, at `%`. */
  title: string;
  strong: string;
  aside: string;
}

export const ACCOUNT_FORMATS: readonly AccountFormat[] = [
  {
    name: 'Markdown',
    extension: 'md',
    escape: (text) =>
      text
        .replace(/[\\`*_[\]<>&#~|$^]/g, '\\$&')
        .replace(/^[ \t]+/gm, '')
        .replace(/^[-+=:]/gm, '\\$&')
        .replace(/^(\d+)([.)])/gm, '$1\\$2')
        // In an address that is made into a link, the backslashes would show.
        .replace(/(\w):\/\//g, '$1\\://')
        .replace(/(www)\./gi, '$1\\.')
        .replace(/(.)\n(?=.)/g, '$1  \n'),
    title: '# %',
    strong: '**%**',
    aside: '> %',
  },
  {
    name: 'BBCode',
    extension: 'txt',
    // Forums share no escape, but none reads a tag that has an empty pair of bold tags inside it.
    escape: (text) => text.replace(/\[/g, '[[b][/b]'),
    title: '[b][u]%[/u][/b]',
    strong: '[b]%[/b]',
    aside: '[i]%[/i]',
  },
];

export function writeAccount({ title, rounds, ending }: Account, format: AccountFormat): string {
  const block = (wrapper: string, text?: string): string[] =>
    text?.trim() ? [wrapper.replace('%', () => format.escape(text.trim()))] : [];
  const blocks = [
    ...block(format.title, title),
    ...rounds.flatMap(({ heading, prose, facts }) => [
      ...block(format.strong, heading),
      ...prose.flatMap((paragraph) => block('%', paragraph)),
      ...facts.flatMap((fact) => block(format.aside, fact)),
    ]),
    ...block(format.strong, ending),
  ];
  return `${blocks.join('\n\n')}\n`;
}
