/** Health, level and money along the usual way. */
import { grouped, percent } from '../../format';
import { cssPercent, roundStep } from '../../report/charts';
import { html, note, section, type Content, type Html } from '../../report/html';
import type { PassageFigures, PlaytestReport, Spread } from '../report';
import { more, type Row } from './blocks';
import { rowsHtml, wordsHtml, type Links } from './markup';
import { usualWay } from './route';

const MOST_STOPS = 150;
/** On a way as short as this, every passage is named. */
const FEW_STOPS = 14;
/** Numbers that are closer than this share of a plot's width would overlap on a phone. */
const LABEL_ROOM = 0.065;

interface Measure {
  key: 'health' | 'level' | 'money';
  label: string;
  write(value: number): string;
}

const measuresOf = ({ moneyName }: PlaytestReport): Measure[] => [
  { key: 'health', label: 'Health', write: (value) => percent(value, 0) },
  { key: 'level', label: 'Level', write: (value) => grouped(value) },
  { key: 'money', label: moneyName ? `Money (${moneyName})` : 'Money', write: (value) => grouped(value) },
];

/** A passage to name under the plots: the first, the last, or one with a fight. */
interface Landmark {
  passage: string;
  place: number;
  isFight: boolean;
}

function plot({ key, label, write }: Measure, way: PassageFigures[], landmarks: Landmark[]): Html {
  const points = way.flatMap((stop, place) => {
    const spread = stop[key];
    return spread ? { ...spread, place, passage: stop.passage } : [];
  });
  const least = Math.min(key === 'level' ? 1 : 0, ...points.map(({ low }) => low));
  const most = Math.max(least + 1, ...points.map(({ high }) => high));
  const step = key === 'health' ? 0.25 : roundStep(Math.max(1, (most - least) / 4));
  const [bottom, top] = [Math.floor(least / step), Math.ceil(most / step)];
  const across = (place: number): number => place / (way.length - 1);
  const up = (value: number): number => (value / step - bottom) / (top - bottom);
  const line = (part: keyof Spread): string[] =>
    points.map((point) => `${(across(point.place) * 100).toFixed(2)},${(100 - up(point[part]) * 100).toFixed(2)}`);

  const grid = Array.from({ length: top - bottom + 1 }, (_, index) => (bottom + index) * step).map(
    (value) => html`<span class="grid" style="bottom:${cssPercent(up(value))}"><span>${write(value)}</span></span>`,
  );
  let free = 0;
  const marks = landmarks.map(({ place, passage, isFight }, index) => {
    const hasRoom = across(place) >= free;
    if (hasRoom) free = across(place) + LABEL_ROOM;
    return html`<span
      class="landmark ${isFight && 'fight'} ${!hasRoom && 'crowded'}"
      style="left:${cssPercent(across(place))}"
      title="${passage}"
      ><span class="tick">${index + 1}</span></span
    >`;
  });
  const dots = points.map(
    ({ place, passage, median }) =>
      html`<i
        class="dot"
        data-passage="${passage}"
        title="${passage}: ${write(median)}"
        style="left:${cssPercent(across(place))};bottom:${cssPercent(up(median))}"
      ></i>`,
  );
  const byMedian = [...points].sort((a, b) => a.median - b.median);
  const at = ({ median, passage }: (typeof points)[number]): string => `${write(median)} at ${passage}`;
  const summary = `${label} goes from ${at(points[0])} to ${at(points[points.length - 1])}. Its lowest is ${at(byMedian[0])}, and its highest ${at(byMedian[byMedian.length - 1])}.`;
  return html`<h3>${label}</h3>
    <div class="plot ${way.length > 40 && 'dense'}" role="img" aria-label="Line chart. ${summary}">
      ${grid}${marks}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points="${[...line('high'), ...line('low').reverse()].join(' ')}" />
        <polyline points="${line('median').join(' ')}" />
      </svg>
      ${dots}
    </div>`;
}

export function plotsSection(report: PlaytestReport, links: Links): Content {
  const fights = new Set(report.fights.map(({ passage }) => passage));
  const whole = usualWay(report).filter(({ health, level, money }) => health ?? level ?? money);
  const every = Math.ceil(whole.length / MOST_STOPS);
  const way = whole
    .filter(({ passage }, place) => place % every === 0 || place === whole.length - 1 || fights.has(passage))
    .slice(0, 2 * MOST_STOPS);
  const measures = measuresOf(report).filter(({ key }) => {
    const spreads = way.flatMap((stop) => stop[key] ?? []);
    // A figure that never moves is not one that the story uses.
    return spreads.length > 1 && spreads.some(({ low, high }) => low !== high || low !== spreads[0].low);
  });
  if (!measures.length) return false;

  const landmarks = way
    .map(({ passage }, place) => ({ passage, place, isFight: fights.has(passage) }))
    .filter(({ place, isFight }) => isFight || way.length <= FEW_STOPS || place === 0 || place === way.length - 1);
  const rows = way.map((stop): Row => ({
    passage: stop.passage,
    words: [{ passage: stop.passage }],
    cells: measures.map(({ key, write }) => {
      const spread = stop[key];
      if (!spread) return '-';
      return (
        write(spread.median) + (spread.low < spread.high ? ` (${write(spread.low)} to ${write(spread.high)})` : '')
      );
    }),
  }));
  return section(
    'Along the way',
    html`<p>As readers first left each passage, on the usual way through the story.</p>
      <ul class="legend">
        <li><i class="win median"></i>The median</li>
        <li><i class="band"></i>Four runs in five</li>
        ${landmarks.some(({ isFight }) => isFight) && html`<li><i class="lose upright"></i>A fight</li>`}
      </ul>
      ${measures.map((measure) => plot(measure, way, landmarks))}
      <ol class="landmarks">
        ${landmarks.map(({ passage }) => html`<li data-passage="${passage}">${wordsHtml([{ passage }], links)}</li>`)}
      </ol>
      <details>
        <summary>The figures</summary>
        ${rowsHtml('The median, and four runs in five', ['Passage', ...measures.map(({ label }) => label)], rows, links)}
      </details>`,
    way.length < whole.length &&
      note(`The way has these ${grouped(way.length)} passages ${more(whole.length - way.length)}.`),
  );
}
