import type { Figures } from '../../../tools/work-out';
import { grouped } from '../../../tools/format';
import type { OddsFlags } from '../flags';
import { pickRows, throughRows } from '../print';
import { histogram } from './charts';
import { html, section, table, type Html } from './html';

/** The sections of a battle's report: how far the reader gets, what a win leaves, and what the best play picks. */
export function courseSections(odds: Figures, flags: OddsFlags): Html[] {
  const listing = (title: string, head: string[], rows: string[][]): Html[] =>
    rows.length
      ? [
          section(
            title,
            table(
              title,
              head,
              rows.map((row) => row.slice(0, head.length)),
            ),
          ),
        ]
      : [];
  const leftOver = (odds.costs ?? [])
    .filter(({ left }) => left.length > 1)
    .map(({ name, start, spent, left }) => {
      const chances = new Map(left.map(([amount, chance]) => [amount, chance * odds.win]));
      const summary = `A win leaves ${grouped(start - spent, 1)} of ${grouped(start)}, on average.`;
      return section(`What is left of ${name}`, histogram([{ label: 'Win', tone: 'win', chances }], name, summary));
    });
  return [
    ...listing('The chance of getting past', ['Passage', 'Chance'], throughRows(odds, flags)),
    html`<div class="pair">${leftOver}</div>`,
    ...listing(
      `What ${odds.lowerBound ? 'shrewd' : 'the best play'} picks`,
      ['Maneuver', 'Times, on average'],
      pickRows(odds),
    ),
  ];
}
