/** Never rounds a doubt to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return whole === 0 && chance > 1e-9 ? '<1' : whole === 100 && chance < 1 - 1e-9 ? '>99' : String(whole);
}
