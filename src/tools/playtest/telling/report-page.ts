/** The report, as a page. */
import { grouped } from '../../format';
import { documentOf, html, section, type Content, type Html } from '../../report/html';
import type { PlaytestReport } from '../report';
import type { Run } from '../run-record';
import { runsIn, shareText, type Section } from './blocks';
import { whatToFix, type Fix } from './fixes';
import { mapSection } from './map';
import { blocksHtml, wordsHtml, type Links } from './markup';
import { plotsSection } from './plots';
import { runHtml } from './run-page';
import { endOf } from './run-steps';
import { sectionsOf, settingsOf } from './sections';
import { PLAYTEST_STYLES } from './styles';

const MOST = 25;

export interface PageOptions extends Pick<Links, 'hasButtons'> {
  /** Told runs, to be shown where the report names them. */
  runs?: Run[];
}

/** The ids of the runs that the page names, in its order. */
export function runsNamed(report: PlaytestReport): string[] {
  const blocks = sectionsOf(report, MOST).flatMap((each) => each.blocks);
  const items = blocks.flatMap((block) => ('items' in block ? block.items : 'rows' in block ? block.rows : []));
  return [...new Set(items.flatMap(({ run }) => run ?? []))];
}

function headline(report: PlaytestReport, fixes: Fix[]): Html {
  const { runs, endings, passages, unreached } = report;
  const [finished, margin] = shareText({ count: runsIn(endings), of: runs }).split('\u00a0');
  const figures: [string, string, string?][] = [
    ['To fix', grouped(fixes.length)],
    ['Runs that finish', finished, margin],
    ['Passages seen', grouped(passages.length), `of ${grouped(passages.length + unreached.length)}`],
    ['Endings found', grouped(new Set(endings.map(({ passage }) => passage)).size)],
  ];
  return html`<dl class="figures">
    ${figures.map(
      ([label, figure, aside]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${figure} <small>${aside}</small></dd>
        </div>`,
    )}
  </dl>`;
}

/** A browser unfolds a section when a link leads to something inside it. */
const runsSection = (runs: Run[], links: Links): Content =>
  runs.length > 0 &&
  section(
    'Runs',
    runs.map(
      (run) =>
        html`<details class="told">
          <summary><b>${run.id}</b> ${wordsHtml(endOf(run), { anchors: links.anchors })}</summary>
          <div id="${links.anchors.get(run.id)}">${runHtml(run, links, true)}</div>
        </details>`,
    ),
  );

/**
 * What goes in a page's `<main>`, under `PLAYTEST_STYLES`. From any click, the closest element with `data-run` or
 * `data-passage` says what to open.
 */
export function reportBody(report: PlaytestReport, { runs = [], hasButtons }: PageOptions = {}): Html {
  const told = [...new Map(runs.map((run) => [run.id, run])).values()];
  const links = { hasButtons, anchors: new Map(told.map(({ id }, index) => [id, `run-${index + 1}`])) };
  const sectionHtml = ({ title, blocks }: Section): Html => section(title, blocksHtml(title, blocks, links));
  const fixes = whatToFix(report);
  const [toFix, ...others] = sectionsOf(report, MOST).map(sectionHtml);
  return html`<header>
      <h1>${report.title}</h1>
      <p>A playtest: ${wordsHtml(settingsOf(report), links)}</p>
      ${headline(report, fixes)}
    </header>
    ${[toFix, mapSection(report, fixes, links), plotsSection(report, links), others, runsSection(told, links)]}`;
}

export const playtestPage = (report: PlaytestReport, options: PageOptions = {}): string =>
  documentOf(`${report.title}: playtest`, PLAYTEST_STYLES, reportBody(report, options));
