import { nearest } from '../kernel/unknown-name';
import type { Passage, Problem } from '../twee/story';
import { cellAt } from './story/cell-at';

/** Takes off what `rowNote` adds. */
const withoutRowNote = (message: string): string => message.replace(/ See [^*"]+\.[ct]sv, row \d+\.$/i, '');

/** A mistake fails the check. A warning is about something allowed, but probably not meant. */
type Severity = 'mistake' | 'warning';

export interface Finding extends Problem {
  severity: Severity;
  passage?: string;
  /** It would also come of running the story in too old a SugarCube, or without one of its scripts. */
  mayComeOfMissing?: boolean;
}

/** A place in a passage's text or, with no offset, its header. */
export interface Spot {
  passage: Passage;
  offset?: number;
}

export function lineOf({ passage, offset }: Spot): number {
  if (offset === undefined) return passage.line;
  const above = passage.text.slice(0, offset).split('\n').length - 1;
  return passage.lines?.[above] ?? passage.textLine + above;
}

function findingAt(spot: Spot, message: string, severity: Severity): Finding {
  const { passage, offset } = spot;
  const cell = offset === undefined ? undefined : cellAt(passage.text, offset, message);
  const found = { file: passage.file, line: lineOf(spot), severity, message, passage: passage.name };
  return cell ? { ...found, cell, message: withoutRowNote(message) } : found;
}

export const mistakeAt = (spot: Spot, message: string): Finding => findingAt(spot, message, 'mistake');
export const warningAt = (spot: Spot, message: string): Finding => findingAt(spot, message, 'warning');

/** SugarCube's message, without the "Error: " that it starts with. */
export const withoutErrorPrefix = (message: string): string => message.replace(/^Error: /, '');

/** Errors seen by running markup, less those that reading it has already explained better. */
export function withoutExplained(seen: Finding[], explained: Finding[]): Finding[] {
  const key = ({ file, line, message }: Finding): string =>
    `${file}:${line} ${/^(macro )?<<.*?>>/.exec(message)?.[0] ?? message}`;
  const known = new Set(explained.filter(({ severity }) => severity === 'mistake').map(key));
  return seen.filter((finding) => !known.has(key(finding)));
}

/** The last item with each key, in the place of the first. */
export const uniqueBy = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** In source order, each once. */
export function sortFindings(findings: readonly Finding[]): Finding[] {
  const distinct = uniqueBy(findings, ({ file, line, message }) => `${file}:${line}:${message}`);
  return distinct.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}

export const asWarning = (problem: Problem): Finding => ({ ...problem, severity: 'warning' });

/** The known word that `typed` is probably a slip for. "goblin2" is none for "goblin1". */
export function likelyMeant(typed: string, known: Iterable<string>): string | undefined {
  const letters = (word: string): string => word.replace(/\d/g, '');
  const guess = nearest(typed, known, typed.length < 6 ? 1 : 2);
  return guess && (letters(guess) !== letters(typed) || guess === typed.toLowerCase()) ? guess : undefined;
}
