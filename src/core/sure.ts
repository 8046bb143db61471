/** For a value that the caller knows to be there. If it is not, the fault shows here, and not further on. */
export function sure<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error('Haymaker expected a value that is missing.');
  return value;
}
