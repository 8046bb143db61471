const TINY = 1e-12;

/** The simplex tableau. Kept between calls, as a fight solves a few hundred thousand games. */
// eslint-disable-next-line no-restricted-syntax -- scratch space, from which no call reads what another left
let table = new Float64Array(0);

/** The index of the line whose least entry, after `sign`, is greatest. */
function safestLine(
  payoffs: Float64Array,
  lines: number,
  along: number,
  length: number,
  across: number,
  sign: number,
): number {
  let safest = 0;
  let best = -Infinity;
  for (let line = 0; line < lines; line++) {
    let worst = Infinity;
    for (let i = 0; i < length; i++) worst = Math.min(worst, sign * payoffs[line * along + i * across]);
    if (worst > best) {
      best = worst;
      safest = line;
    }
  }
  return safest;
}

/**
 * Fills `rowMix` and `columnMix` with an equilibrium of a zero-sum game. `payoffs` holds, row by row, what the row
 * player gains.
 */
export function solveMatrixGame(payoffs: Float64Array, rowMix: number[], columnMix: number[]): void {
  const rows = rowMix.length;
  const columns = columnMix.length;
  for (let row = 0; row < rows; row++) rowMix[row] = 0;
  for (let column = 0; column < columns; column++) columnMix[column] = 0;

  // Most games have a saddle point, where neither player needs to mix.
  const safeRow = safestLine(payoffs, rows, columns, columns, 1, 1);
  const safeColumn = safestLine(payoffs, columns, 1, rows, columns, -1);
  const saddle = payoffs[safeRow * columns + safeColumn];
  let isSaddle = true;
  for (let row = 0; row < rows; row++) isSaddle &&= payoffs[row * columns + safeColumn] <= saddle;
  for (let column = 0; column < columns; column++) isSaddle &&= payoffs[safeRow * columns + column] >= saddle;
  if (isSaddle) rowMix[safeRow] = columnMix[safeColumn] = 1;
  else simplex(payoffs, rowMix, columnMix);
}

function simplex(payoffs: Float64Array, rowMix: number[], columnMix: number[]): void {
  const rows = rowMix.length;
  const columns = columnMix.length;
  const width = columns + 1;
  const goal = rows * width;
  if (table.length < goal + width) table = new Float64Array(goal + width);

  // Payoffs are scaled to run from 1 to 2, which changes no equilibrium and keeps small differences apart.
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < rows * columns; i++) {
    low = Math.min(low, payoffs[i]);
    high = Math.max(high, payoffs[i]);
  }
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column < columns; column++) {
      table[row * width + column] = row < rows ? 1 + (payoffs[row * columns + column] - low) / (high - low) : -1;
    }
    table[row * width + columns] = row < rows ? 1 : 0;
  }

  // Which option each line of the tableau stands for. A row option is stored as its complement, so is negative.
  const side = rowMix.map((_, row) => ~row);
  const top = columnMix.map((_, column) => column);
  for (let pivots = 0; pivots < goal * width; pivots++) {
    let enter = 0;
    for (let column = 1; column < columns; column++) if (table[goal + column] < table[goal + enter]) enter = column;
    if (table[goal + enter] > -TINY) break;
    let leave = 0;
    let least = Infinity;
    for (let row = 0; row < rows; row++) {
      const ratio = table[row * width + columns] / table[row * width + enter];
      if (table[row * width + enter] > TINY && ratio < least) {
        least = ratio;
        leave = row;
      }
    }
    const pivot = table[leave * width + enter];
    table[leave * width + enter] = 1;
    for (let column = 0; column < width; column++) table[leave * width + column] /= pivot;
    for (let row = 0; row <= rows; row++) {
      if (row === leave) continue;
      const factor = table[row * width + enter];
      table[row * width + enter] = 0;
      for (let column = 0; column < width; column++)
        table[row * width + column] -= factor * table[leave * width + column];
    }
    [side[leave], top[enter]] = [top[enter], side[leave]];
  }

  const total = table[goal + columns];
  top.forEach((option, column) => {
    if (option < 0) rowMix[~option] = Math.max(0, table[goal + column] / total);
  });
  side.forEach((option, row) => {
    if (option >= 0) columnMix[option] = Math.max(0, table[row * width + columns] / total);
  });
}
