import type { Passage, Problem } from '../story/story';

/** A mistake fails the check. A warning is about something allowed, but probably not meant. */
export type Severity = 'mistake' | 'warning';

export interface Finding extends Problem {
  severity: Severity;
}

/** A place in a passage's text or, with no offset, its header. */
export interface Spot {
  passage: Passage;
  offset?: number;
}

function findingAt({ passage, offset }: Spot, message: string, severity: Severity): Finding {
  const line =
    offset === undefined ? passage.line : passage.textLine + passage.text.slice(0, offset).split('\n').length - 1;
  return { file: passage.file, line, severity, message };
}

export const mistakeAt = (spot: Spot, message: string): Finding => findingAt(spot, message, 'mistake');
export const warningAt = (spot: Spot, message: string): Finding => findingAt(spot, message, 'warning');

/** SugarCube's message, without the "Error: " that it starts with. */
export const withoutTitle = (message: string): string => message.replace(/^Error: /, '');

/** In source order, each once. */
export function sorted(findings: readonly Finding[]): Finding[] {
  const distinct = new Map(findings.map((each) => [`${each.file}:${each.line}:${each.message}`, each]));
  return [...distinct.values()].sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
