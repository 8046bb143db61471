import { grouped, percent } from '../format';
import { html, table, type Html } from './html';

const MOST_BARS = 40;
const TICKS = 5;
/** A long thin tail is gathered into the last bar. */
const TAIL = 0.002;

export const TONES = ['win', 'lose', 'draw'] as const;
export type Tone = (typeof TONES)[number];

export interface Series {
  label: string;
  tone: Tone;
  /** The chance of each whole number. */
  chances: Map<number, number>;
}

export const cssPercent = (share: number): string => `${(share * 100).toFixed(2)}%`;

export const bar = (tone: Tone, share: number): Html =>
  html`<i class="${tone}" style="width:${cssPercent(share)}"></i>`;

/** The least value that `share` of the whole does not exceed. */
export function quantile(series: Series[], share: number): number {
  const points = series.flatMap(({ chances }) => [...chances]).sort(([a], [b]) => a - b);
  let left = share * points.reduce((sum, [, chance]) => sum + chance, 0);
  return (points.find(([, chance]) => (left -= chance) <= 1e-12) ?? points[points.length - 1])[0];
}

/** The least of 1, 2, 5, 10, 20… times a power of ten that is `least` or more. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

interface Bin {
  from: number;
  label: string;
  /** By series. */
  chances: number[];
}

function binsOf(series: Series[]): Bin[] {
  const [lowest, usual, highest] = [0, 1 - TAIL, 1].map((share) => quantile(series, share));
  const width = roundStep(Math.max(1, (usual - lowest + 1) / MOST_BARS));
  const first = Math.floor(lowest / width) * width;
  const count = Math.floor((usual - first) / width) + 1;
  const bins = Array.from({ length: count }, (_, index): Bin => {
    const from = first + index * width;
    const to = from + width - 1;
    const rest = index === count - 1 && highest > to ? ' or more' : to > from ? ` to ${grouped(to)}` : '';
    return { from, label: grouped(from) + rest, chances: series.map(() => 0) };
  });
  series.forEach(({ chances }, which) => {
    for (const [value, chance] of chances)
      bins[Math.min(count - 1, Math.floor((value - first) / width))].chances[which] += chance;
  });
  return bins;
}

/** Stacked bars, with the same figures in a table for those who cannot see them. `unit` names the values. */
export function histogram(series: Series[], unit: string, summary: string): Html {
  const bins = binsOf(series);
  const tallest = Math.max(...bins.map(({ chances }) => chances.reduce((sum, chance) => sum + chance)));
  const gridStep = roundStep(tallest / 4);
  const gridLines = Math.ceil(tallest / gridStep - 1e-9);
  const top = gridLines * gridStep;
  const tickEvery = roundStep(Math.max(1, bins.length / TICKS / 1.5));
  const width = bins.length > 1 ? bins[1].from - bins[0].from : 1;

  const grid = Array.from({ length: gridLines + 1 }, (_, line) => {
    const label = percent(line * gridStep, gridStep < 0.01 ? 1 : 0);
    return html`<span class="grid" style="bottom:${cssPercent(line / gridLines)}"><span>${label}</span></span>`;
  });
  const bars = bins.map(({ from, label, chances }) => {
    const hint = `${unit}: ${label}. ${series.map((one, which) => `${one.label}: ${percent(chances[which])}`).join(', ')}`;
    const parts = chances.map(
      (chance, which) => html`<i class="${series[which].tone}" style="height:${cssPercent(chance / top)}"></i>`,
    );
    const tick = (from / width) % tickEvery === 0 && html`<span class="tick">${grouped(from)}</span>`;
    return html`<span class="bar" title="${hint}">${parts}${tick}</span>`;
  });
  const rows = bins.map(({ label, chances }) => [label, ...chances.map((chance) => percent(chance, 2))]);
  return html`<p>${summary}</p>
    <ul class="legend">
      ${series.map(({ label, tone }) => html`<li><i class="${tone}"></i>${label}</li>`)}
    </ul>
    <div class="histogram" role="img" aria-label="Bar chart. ${summary}">${grid}${bars}</div>
    <p class="axis">${unit}</p>
    <details>
      <summary>The figures</summary>
      ${table(`${unit}, as a share of all fights`, [unit, ...series.map(({ label }) => label)], rows)}
    </details>`;
}
