import type { CoverageRow } from './flavor/coverage';
import { checkCalls } from './check-calls';
import { checkFit } from './check-fit';
import { checkFlavor } from './check-flavor';
import { checkHeaders } from './check-headers';
import { checkHeldNames } from './check-held-names';
import { checkBrackets, checkLinks, checkMacroNames } from './check-markup';
import { checkProse } from './check-prose';
import { checkUnused } from './check-unused';
import { checkVariables } from './check-variables';
import { sorted, unexplained, type Finding } from './finding';
import { measureCoverage } from './measure-coverage';
import { checkBuried, readRows, type ReadRow } from './read-rows';
import type { RunningStory } from './running-story';

/** What `check --json` prints, and what the test panel shows. */
export interface Report {
  problems: Finding[];
  /** What to write next comes first. */
  coverage: CoverageRow[];
  /** By rules, the moments that have no flavor at all. */
  bare: Record<string, string[]>;
  /** Every flavor passage, the least read first. */
  reads: ReadRow[];
}

/** All that can be found by reading a running story and playing its fights. It pauses often, and changes nothing. */
export function* inspectStory(running: RunningStory): Generator<unknown, Report> {
  const calls = yield* checkCalls(running);
  const { declared: story, rules } = calls;
  const read = [...calls.findings, ...checkMacroNames(story), ...checkBrackets(story), ...checkLinks(story)];
  const coverage = yield* measureCoverage(calls.fights, story);
  const problems = sorted([
    ...read,
    ...checkHeaders(story),
    ...checkVariables(calls),
    ...checkUnused(calls),
    ...(yield* checkHeldNames(calls)),
    ...unexplained(yield* checkFlavor(story, rules), read),
    ...coverage.findings,
    ...checkFit(story, coverage, rules),
    ...story.flavor.flatMap(checkProse),
    ...checkBuried(story.flavor, coverage.reads),
  ]);
  return { problems, coverage: coverage.rows, bare: coverage.bare, reads: readRows(story.flavor, coverage.reads) };
}
