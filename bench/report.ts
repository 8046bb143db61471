export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function percentile(values: readonly number[], fraction: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length * fraction)];
}

export const ms = (value: number): string => `${value.toFixed(value < 20 ? 2 : 0)} ms`;

/** Prints a figure beside its baseline and, where it has a target, whether their ratio meets it. */
export function compare(
  label: string,
  show: (value: number) => string,
  ours: number,
  baseline: number,
  most?: number,
): void {
  if (!(ours > 0 && baseline > 0)) throw new Error(`${label}: ${ours} against ${baseline} is no measurement.`);
  const ratio = ours / baseline;
  const verdict = most === undefined ? '' : `, at most ${most} wanted: ${ratio <= most ? 'met' : 'MISSED'}`;
  console.log(`  ${label}: ${show(ours)} against ${show(baseline)} (${ratio.toFixed(2)} times${verdict})`);
}
