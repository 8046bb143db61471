import type axe from 'axe-core';
import type { Page } from 'playwright-core';

/** The page must have been given `axe.source`. */
export const violationsOf = (page: Page, within = '.haymaker') =>
  page.evaluate(async (selector) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(selector);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, within);
