/** The story, drawn as a map. */
import { grouped, listed } from '../../format';
import { wrapped } from '../../plain-text';
import { html, note, section, type Content, type Html } from '../../report/html';
import type { PlaytestReport } from '../report';
import { clipped, groupsOf, many, commonestFirst, say, shareText, somePassages, type Row } from './blocks';
import type { Fix } from './fixes';
import { BOX, layOut, type MapLayout, type Point } from './map-layout';
import { planMap, type MapPlan, type Mark, type Place, type Way } from './map-plan';
import { rowsHtml, type Links } from './markup';

const MARKS: Record<Mark, { word: string; meaning: string }> = {
  error: { word: 'error', meaning: 'Runs met one here' },
  trap: { word: 'trap', meaning: 'Runs were stuck here' },
  hard: { word: 'hard fight', meaning: 'Too hard' },
  loop: { word: 'pays', meaning: 'A loop that pays' },
  fight: { word: 'fight', meaning: 'Runs fought here' },
  ending: { word: 'ending', meaning: 'The story ends' },
};
/** In characters: a line of a name, at the usual width of a letter. */
const LINE = 19;
/** With no script to lay it out afresh, the map is drawn for a phone and for a desk, and the styles show one. */
const IN_A_ROW = { narrow: 2, wide: 6 };
/** A taller map scrolls in a frame, so that what follows it can be found. */
const TALL = 2400;
const MOST_NEXT = 4;

const isWide = (character: string): boolean => character >= '\u2e80';

/** Two lines at most. A line that would spill out of its box is squeezed. */
function nameHtml(passage: string): Html[] {
  const room = [...passage].some(isWide) ? LINE / 2 : LINE;
  const [first = '', ...rest] = wrapped(clipped(passage, 3 * room), room);
  const lines = rest.length ? [first, clipped(rest.join(' '), room)] : [first];
  return lines.map((line, index) => {
    const squeeze = line.length + (line.match(/[\p{Lu}mw_@%]/gu) ?? []).length / 2 > LINE + 1;
    const y = rest.length ? 18 + index * 13 : 24;
    return html`<text
      class="name"
      x="${BOX.width / 2}"
      y="${y}"
      ${squeeze && html`textLength="${BOX.width - 8}" lengthAdjust="spacingAndGlyphs"`}
      >${line}</text
    >`;
  });
}

/** Tags along the top of a box. */
function marksHtml(marks: Mark[]): Html[] {
  let right = BOX.width - 4;
  return marks.slice(0, 3).map((mark) => {
    const { word } = MARKS[mark];
    const width = word.length * 5.4 + 10;
    right -= width + 2;
    return html`<g class="tag is-${mark}" transform="translate(${right} -8)"
      ><rect width="${width}" height="13" rx="6.5" /><text x="${width / 2}" y="10">${word}</text></g
    >`;
  });
}

function placeHtml({ passage, runs, marks, behind }: Place, { x, y }: Point, of: number): Html {
  const { width, height } = BOX;
  const share = runs
    ? shareText({ count: runs, of })
    : behind
      ? `unseen, ${grouped(behind)} behind it`
      : 'never reached';
  return html`<g
    class="place ${marks.length > 0 && `is-${marks[0]}`} ${!runs && 'missed'}"
    data-passage="${passage}"
    transform="translate(${(x - width / 2).toFixed(1)} ${(y - height / 2).toFixed(1)})"
  >
    <title>${passage}: ${[share, ...marks.map((mark) => MARKS[mark].word)].join(', ')}</title>
    <rect class="box" width="${width}" height="${height}" rx="6" />
    <rect class="reach" width="${((width * runs) / of).toFixed(1)}" height="${height}" rx="6" />
    ${nameHtml(passage)}
    <text class="figure" x="${width / 2}" y="${BOX.height - 7}">${share}</text>
    ${marksHtml(marks)}
  </g>`;
}

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Level with each row the way runs straight down, and it bends only between rows, so it crosses no box. */
function wayHtml({ down, up, isMain, isIndirect }: Way, turns: Point[], of: number): Html {
  const share = Math.max(down, up) / of;
  const [start, end] = [turns[0], turns[turns.length - 1]];
  const bends = turns.slice(1).map((to, index) => {
    const from = turns[index];
    const y = (from.y + to.y) / 2;
    return from.x === to.x ? `V${to.y.toFixed(1)}` : `C${at({ x: from.x, y })} ${at({ x: to.x, y })} ${at(to)}`;
  });
  const heads = [
    (down > 0 || !up) && `M${at(end)}m-4.5 -1l4.5 7l4.5 -7z`,
    up > 0 && `M${at(start)}m-4.5 1l4.5 -7l4.5 7z`,
  ];
  const kind = !share ? 'shut' : !down ? 'back' : isIndirect ? 'indirect' : isMain ? 'main' : 'other';
  return html`<g class="way ${kind}">
    <path d="M${at(start)}${bends}" stroke-width="${(1 + (down ? 3.5 : 1.5) * share).toFixed(1)}" />
    <path class="head" d="${heads}" />
  </g>`;
}

function drawing({ places, ways }: MapPlan, layout: MapLayout, runs: number, name: string): Html {
  const { left, width, height, centres, lines } = layout;
  const summary = `A map of ${many(places.length, 'passage')}, from ${places[0].passage}. The table after it has the same figures.`;
  const box = [Math.floor(left), 0, Math.ceil(width) + 1, height].join(' ');
  return html`<div
    class="map ${name}"
    ${height > TALL && html`tabindex="0" role="group" aria-label="The map, which scrolls"`}
  >
    <svg width="${Math.ceil(width) + 1}" viewBox="${box}" role="img" aria-label="${summary}">
      ${ways.map((way, index) => wayHtml(way, lines[index], runs)).reverse()}
      ${places.map((place, index) => placeHtml(place, centres[index], runs))}
    </svg>
  </div>`;
}

function legend({ places, ways }: MapPlan): Html {
  const used = new Set<string>(places.flatMap(({ marks }) => marks));
  const line = (kind: string, meaning: string): Html => html`<li><i class="line ${kind}"></i>${meaning}</li>`;
  return html`<ul class="legend">
    ${Object.entries(MARKS).map(([mark, { word, meaning }]) => used.has(mark) && html`<li><b class="tag is-${mark}">${word}</b> ${meaning}</li>`)}
    ${line('main', 'Thicker where more runs go')}
    ${ways.some(({ down, up }) => up && !down) && line('back', 'A way back')}
    ${ways.some(({ down, up }) => !up && !down) && line('shut', 'Never taken')}
    ${ways.some(({ isIndirect }) => isIndirect) && line('indirect', 'Through passages that are left out')}
  </ul>`;
}

function rowsOf({ places }: MapPlan, report: PlaytestReport): Row[] {
  const waysFrom = groupsOf(commonestFirst(report.ways), ({ from }) => from);
  return places.map(({ passage, runs, marks }) => {
    const next = (waysFrom.get(passage) ?? []).map(({ to }) => to);
    const marked = marks.length > 0 && `Marked: ${listed(marks.map((mark) => MARKS[mark].word))}. `;
    return {
      passage,
      words: [{ passage }],
      under: [say`${marked}${next.length > 0 && say`On to ${somePassages(next, MOST_NEXT)}.`}`],
      cells: [{ count: runs, of: report.runs }],
    };
  });
}

export function mapSection(report: PlaytestReport, fixes: Fix[], links: Links): Content {
  if (!report.passages.length) return false;
  const plan = planMap(report, fixes);
  const { leftOut } = plan;
  const wide = layOut(plan, IN_A_ROW.wide);
  const isNarrow = wide.width < (IN_A_ROW.narrow + 0.5) * BOX.width;
  const cuts = [
    leftOut.passages > 0 &&
      `Of the ${grouped(report.passages.length)} passages that runs saw, the map has the ${grouped(report.passages.length - leftOut.passages)} that are most visited or have something to fix.`,
    leftOut.ways > 0 && `It leaves out ${many(leftOut.ways, 'side way')}, the least taken.`,
  ].filter(Boolean);
  return section(
    'The map',
    html`<p>Each passage has the share of runs that saw it.</p>
      ${legend(plan)} ${drawing(plan, wide, report.runs, isNarrow ? '' : 'wide')}
      ${!isNarrow && drawing(plan, layOut(plan, IN_A_ROW.narrow), report.runs, 'narrow')}
      <details>
        <summary>The map as a table</summary>
        ${rowsHtml('Passages', ['Passage', 'Share of runs'], rowsOf(plan, report), links)}
      </details>`,
    cuts.length > 0 && note(`${cuts.join(' ')} The command’s --json lists them all.`),
  );
}
