import { readdirSync, readFileSync } from 'node:fs';
import { builtInRegistry } from '../src/built-in';
import { macroTables } from '../src/play/tables';
import type { MacroHelp, Recipe } from '../src/workshop/assets';
import { titleOf } from '../src/workshop/draft/draft';
import { inRoot } from './paths';

const MAIN_PAGE = 'macros.md';

const readDoc = (...path: string[]): string => readFileSync(inRoot('docs', ...path), 'utf8');

const cellsOf = (line: string): string[] =>
  line.startsWith('|')
    ? line
        .split(/(?<!\\)\|/)
        .slice(1, -1)
        .map((cell) => cell.trim())
    : [];

/** A cell of Markdown as a plain sentence. */
function sentence(cell: string): string {
  const plain = cell.replace(/\[([^[\]]*)\]\([^)]*\)/g, '$1').replace(/`|\*\*|\\(?=\|)/g, '');
  // Code keeps its case, as the author must type it.
  const first = cell.startsWith('`') ? plain.charAt(0) : plain.charAt(0).toUpperCase();
  return plain && first + plain.slice(1) + (/\."?$/.test(plain) ? '' : '.');
}

/** Each table's headings and rows, with the heading of the section that it is in. */
function tablesIn(page: string): { section: string; headings: string[]; rows: string[][] }[] {
  return page.split(/^## /m).flatMap((text) =>
    Array.from(text.matchAll(/(?:^\|.*\n?)+/gm), ([lines]) => {
      const [headings, , ...rows] = lines.trim().split('\n').map(cellsOf);
      return { section: text.split('\n', 1)[0], headings, rows };
    }),
  );
}

/**
 * What the manual says of the macros. A table of "Macro" and "Does" sums them up. A table that ends in "Meaning", in a
 * section that is named after a macro, explains its options. A section called "Options" is about `<<fight>>`.
 */
export function readManual(): Record<string, MacroHelp> {
  const manual: Record<string, MacroHelp> = {};
  const helpOn = (macro: string): MacroHelp => (manual[macro] ??= { summary: '', options: {} });
  const tables = macroTables(builtInRegistry());
  const files = readdirSync(inRoot('docs', 'reference')).filter((file) => file.endsWith('.md'));
  for (const file of new Set([MAIN_PAGE, ...files.sort()])) {
    const page = readDoc('reference', file);
    const rules = /^# (.*)/.exec(page)?.[1].replace(/^The /, 'the ');
    for (const { section, headings, rows } of tablesIn(page)) {
      const macro = section === 'Options' ? 'fight' : /^([a-z]+)$|`<<([a-z]+)>>`/.exec(section)?.slice(1).join('');
      for (const cells of rows) {
        const meaning = cells[cells.length - 1];
        if (String(headings) === 'Macro,Does') {
          for (const [, name] of cells[0].matchAll(/`<<([a-z]+)/g)) helpOn(name).summary ||= sentence(meaning);
        }
        if (!macro || !tables[macro] || !meaning || headings[0] !== 'Option' || headings.at(-1) !== 'Meaning') continue;
        const { options } = helpOn(macro);
        for (const [, keyword] of cells[0].matchAll(/`([a-z][\w-]*)[^`]*`/g)) {
          const spec = tables[macro].options[keyword];
          if (!spec) continue;
          // The editor adds the default itself, where the macro's table has one.
          const said = sentence(spec.default === undefined ? meaning : meaning.replace(/; default `[^`]*`$/, ''));
          // A keyword may mean something else under other rules.
          options[keyword] ??= said;
          if (file !== MAIN_PAGE && !options[keyword].includes(said)) options[keyword] += ` In ${rules}: ${said}`;
        }
      }
    }
  }
  return manual;
}

export function readRecipes(): Recipe[] {
  const rows = readDoc('recipes', 'README.md').split('\n').map(cellsOf);
  const files = readdirSync(inRoot('docs', 'recipes')).filter((file) => file.endsWith('.twee'));
  return files.sort().map((file) => {
    const text = readDoc('recipes', file);
    return {
      title: titleOf(text),
      about: sentence(rows.find(([first]) => first?.includes(`(${file})`))?.[1] ?? ''),
      text,
    };
  });
}
