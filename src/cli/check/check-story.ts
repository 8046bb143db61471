import { nextFraction, seedStream } from '../../core/stream';
import type { CoverageRow } from '../../flavor/coverage';
import { openStory } from '../story/open-story';
import { checkCalls } from './check-calls';
import { checkFit } from './check-fit';
import { checkFlavor } from './check-flavor';
import { checkHeaders } from './check-headers';
import { checkBrackets, checkLinks, checkMacroNames } from './check-markup';
import { checkProse } from './check-prose';
import { checkStart } from './check-start';
import { sorted, type Finding } from './finding';
import { measureCoverage } from './measure-coverage';
import { runningStory } from './running-story';

/** What `--json` prints. */
export interface Report {
  problems: Finding[];
  /** What to write next comes first. */
  coverage: CoverageRow[];
  /** By rules, the moments that have no flavor at all. */
  bare: Record<string, string[]>;
}

/** Errors seen by running markup, less those that reading it has already explained better. */
function unexplained(seen: Finding[], explained: Finding[]): Finding[] {
  const key = ({ file, line, message }: Finding): string =>
    `${file}:${line} ${/^(macro )?<<.*?>>/.exec(message)?.[0] ?? message}`;
  const known = new Set(explained.filter(({ severity }) => severity === 'mistake').map(key));
  return seen.filter((finding) => !known.has(key(finding)));
}

export async function checkStory(path: string): Promise<Report> {
  const stream = seedStream(0, 'check');
  // A story that uses `either()` gets the same report each time.
  const opened = await openStory(path, { prepare: (window) => (window.Math.random = () => nextFraction(stream)) });
  try {
    const story = runningStory(opened);
    // First, as the later checks add errors of their own to the console.
    const atStart = checkStart(opened, story);
    const { findings, fights } = checkCalls(story);
    const read = [...findings, ...checkMacroNames(story), ...checkBrackets(story), ...checkLinks(story)];
    const coverage = measureCoverage(fights, story);
    const problems = sorted([
      ...opened.duplicates.map((problem): Finding => ({ ...problem, severity: 'mistake' })),
      ...opened.fileWarnings.map((problem): Finding => ({ ...problem, severity: 'warning' })),
      ...read,
      ...checkHeaders(story),
      ...unexplained([...atStart, ...checkFlavor(story)], read),
      ...coverage.findings,
      ...checkFit(story, coverage),
      ...story.flavor.flatMap(checkProse),
    ]);
    return { problems, coverage: coverage.rows, bare: coverage.bare };
  } finally {
    opened.close();
  }
}
