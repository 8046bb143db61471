import type { Work } from '../../odds/slices';
import { sortFindings, withoutExplained, type Finding } from '../finding';
import { checkFit, checkTags } from '../flavor/check-tags';
import { checkProse, checkVariants } from '../flavor/check-variants';
import { measureCoverage, type CoverageRow } from '../flavor/coverage';
import { checkOutranked, readRows, type ReadRow } from '../flavor/reads';
import { checkAdventure } from './check-adventure';
import type { CheckedCalls } from './check-calls';
import { checkHeldNames } from './check-held-names';
import { checkBrackets, checkHeaders, checkLinks, checkMacroNames } from './check-markup';
import { checkUnused } from './check-unused';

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
export function* inspectStory(calls: CheckedCalls): Work<Report> {
  const { declared: story, rules } = calls;
  const read = [...calls.findings, ...checkMacroNames(story), ...checkBrackets(story), ...checkLinks(story)];
  const coverage = yield* measureCoverage(calls);
  const problems = sortFindings([
    ...read,
    ...checkHeaders(story),
    ...checkUnused(calls),
    ...checkAdventure(calls),
    ...(yield* checkHeldNames(calls)),
    ...withoutExplained([...checkTags(story, rules), ...(yield* checkVariants(story))], read),
    ...coverage.findings,
    ...checkFit(story, coverage, rules),
    ...story.flavor.flatMap(checkProse),
    ...checkOutranked(story.flavor, coverage.reads),
  ]);
  return { problems, coverage: coverage.rows, bare: coverage.bare, reads: readRows(story.flavor, coverage.reads) };
}
