import type { ReadRow } from '../flavor/reads';
import { counted } from '../format';
import type { Report } from './inspect-story';

/** A part of the report as plain text, for a terminal or a page to lay out. */
export interface ReportSection {
  title: string;
  about: string;
  headings: string[];
  /** What most needs a writer's care comes first. */
  rows: string[][];
  notes: string[];
}

export function totalOf({ problems }: Pick<Report, 'problems'>): string {
  const warnings = problems.filter(({ severity }) => severity === 'warning').length;
  return `Found ${counted(problems.length - warnings, 'mistake')}${warnings ? ` and ${counted(warnings, 'warning')}` : ''}.`;
}

const MOST_NAMED = 12;

function unfittedNotes(rows: ReadRow[]): string[] {
  const never = rows.flatMap(({ passage, waitsFor }) => (waitsFor ? [] : `"${passage}"`));
  const waiting = rows.length - never.length;
  const tags = [...new Set(rows.flatMap(({ waitsFor = [] }) => waitsFor))];
  const named = (all: string[]): string => `${all.slice(0, MOST_NAMED).join(', ')}${all[MOST_NAMED] ? ', …' : '.'}`;
  return [
    never.length &&
      `${counted(never.length, 'passage')} never fitted in fights played at random, as the story starts: ${named(never)}`,
    waiting &&
      `Only a playtest can tell of ${counted(waiting, 'passage')}.${tags.length ? ` As the story starts, the fights lack: ${named(tags)}` : ''}`,
  ].flatMap((note) => note || []);
}

/** The tables of a report. A story with no fight has none. */
export function sectionsOf({ coverage, bare, reads }: Report): ReportSection[] {
  const fitting = reads.filter(({ fits }) => fits);
  const unfitting = reads.filter(({ fits }) => !fits);
  const next = {
    title: 'What to write next',
    about: '"Times" is how often a reader who plays each fight once meets it.',
    headings: ['Times', 'Variants', 'Rules', 'Tags'],
    rows: coverage.map(({ times, variants, rules, tags }) => [
      times.toFixed(2),
      `${variants}`,
      rules,
      `[flavor ${tags}]`,
    ]),
    notes: Object.entries(bare).map(([rules, moments]) => `No flavor at all in ${rules}: ${moments.join(', ')}.`),
  };
  const read = {
    title: 'How often each passage is read',
    about: 'For the same reader, the least read first. "Fits" is how often it could be shown.',
    headings: ['Read', 'Fits', 'Passage'],
    rows: [...fitting, ...unfitting].map((row) => [row.read.toFixed(2), row.fits.toFixed(2), row.passage]),
    notes: unfittedNotes(unfitting.filter(({ canFit }) => !canFit)),
  };
  return coverage.length ? [next, ...(reads.length ? [read] : [])] : [];
}
