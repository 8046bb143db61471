/** Zero-sum games of two players. `payoffs` holds, row by row, what the row player gains. */
const TINY = 1e-12;

export function expectedPayoff(payoffs: Float64Array, [rows, columns]: number[][]): number {
  let sum = 0;
  for (let row = 0, pair = 0; row < rows.length; row++) {
    for (let column = 0; column < columns.length; column++) sum += rows[row] * columns[column] * payoffs[pair++];
  }
  return sum;
}

/** Makes one player's strategy the best reply to that of the other, who is `fixed`: 0 for rows, or 1 for columns. */
export function bestResponse(payoffs: Float64Array, strategies: number[][], fixed: number): void {
  const free = strategies[1 - fixed];
  const columns = strategies[1].length;
  let best = 0;
  let most = -Infinity;
  for (let option = 0; option < free.length; option++) {
    let gain = 0;
    for (let other = 0; other < strategies[fixed].length; other++)
      gain +=
        strategies[fixed][other] * (fixed ? payoffs[option * columns + other] : -payoffs[other * columns + option]);
    if (gain > most) {
      most = gain;
      best = option;
    }
    free[option] = 0;
  }
  free[best] = 1;
}

/** Fills the two strategies with an equilibrium. */
export function solveMatrixGame(payoffs: Float64Array, rowStrategy: number[], columnStrategy: number[]): void {
  const rows = rowStrategy.length;
  const columns = columnStrategy.length;
  let maximin = -Infinity;
  let safestRow = 0;
  for (let row = 0; row < rows; row++) {
    let least = Infinity;
    for (let column = 0; column < columns; column++) least = Math.min(least, payoffs[row * columns + column]);
    if (least > maximin) safestRow = row;
    maximin = Math.max(maximin, least);
    rowStrategy[row] = 0;
  }
  let saddleColumn = -1;
  for (let column = columns - 1; column >= 0; column--) {
    let most = -Infinity;
    for (let row = 0; row < rows; row++) most = Math.max(most, payoffs[row * columns + column]);
    if (most === maximin) saddleColumn = column;
    columnStrategy[column] = 0;
  }
  // Most games have a saddle point, where neither player needs to mix.
  if (saddleColumn >= 0) rowStrategy[safestRow] = columnStrategy[saddleColumn] = 1;
  else simplex(payoffs, rowStrategy, columnStrategy);
}

function simplex(payoffs: Float64Array, rowStrategy: number[], columnStrategy: number[]): void {
  const rows = rowStrategy.length;
  const columns = columnStrategy.length;
  const width = columns + 1;
  const goal = rows * width;

  // Payoffs are scaled to run from 1 to 2, which changes no equilibrium and keeps small differences apart.
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < rows * columns; i++) {
    low = Math.min(low, payoffs[i]);
    high = Math.max(high, payoffs[i]);
  }
  const tableau = new Array<number>(goal + width);
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column < columns; column++)
      tableau[row * width + column] = row < rows ? 1 + (payoffs[row * columns + column] - low) / (high - low) : -1;
    tableau[row * width + columns] = row < rows ? 1 : 0;
  }

  // The option of each row and each column of the tableau. A row player's is stored as its complement, so is negative.
  const basic = rowStrategy.map((_, row) => ~row);
  const nonbasic = columnStrategy.map((_, column) => column);
  for (let pivots = 0; pivots < goal * width; pivots++) {
    let enter = 0;
    for (let column = 1; column < columns; column++) if (tableau[goal + column] < tableau[goal + enter]) enter = column;
    if (tableau[goal + enter] > -TINY) break;
    let leave = 0;
    let least = Infinity;
    for (let row = 0; row < rows; row++) {
      const ratio = tableau[row * width + columns] / tableau[row * width + enter];
      if (tableau[row * width + enter] > TINY && ratio < least) {
        least = ratio;
        leave = row;
      }
    }
    const pivot = tableau[leave * width + enter];
    tableau[leave * width + enter] = 1;
    for (let column = 0; column < width; column++) tableau[leave * width + column] /= pivot;
    for (let row = 0; row <= rows; row++) {
      if (row === leave) continue;
      const factor = tableau[row * width + enter];
      tableau[row * width + enter] = 0;
      for (let column = 0; column < width; column++)
        tableau[row * width + column] -= factor * tableau[leave * width + column];
    }
    [basic[leave], nonbasic[enter]] = [nonbasic[enter], basic[leave]];
  }

  const total = tableau[goal + columns];
  nonbasic.forEach((option, column) => {
    if (option < 0) rowStrategy[~option] = Math.max(0, tableau[goal + column] / total);
  });
  basic.forEach((option, row) => {
    if (option >= 0) columnStrategy[option] = Math.max(0, tableau[row * width + columns] / total);
  });
}
