/** What a Mistake is about, for a program to read. */
export type MistakeFacts =
  /** `isSlip` says that `nearest` is close enough to be what was meant. */
  (
    | { code: 'unknown-name'; kind: string; typed: string; nearest?: string; isSlip: boolean }
    | { code: 'bad-value'; keyword: string }
    | { code: 'stray-option'; keyword: string; rules: string }
    | { code: 'damaged-save' | 'newer-save' | 'other' }
  ) & {
    /** The definition that it stands in, where it was found only when a fight drew on that. */
    definition?: { kind: string; id: string };
  };

/** Something a user got wrong. Its message names the cause and the fix, and is shown without a stack trace. */
export class Mistake extends Error {
  override name = 'Mistake';

  constructor(
    message: string,
    readonly facts: MistakeFacts = { code: 'other' },
  ) {
    super(message);
  }
}

/** Undefined for any other error. It also knows a Mistake from the pack in a running story, whose class is another. */
export function factsOf(error: unknown): MistakeFacts | undefined {
  const mistake = error as Partial<Mistake> | null | undefined;
  return mistake?.name === 'Mistake' ? mistake.facts : undefined;
}

export function messageOf(error: unknown): string {
  return String((error as Error | null)?.message ?? error);
}

/** A user's value, cut short enough to sit in a message. */
export function quote(value: unknown): string {
  const text =
    typeof value === 'object' && value !== null ? (Array.isArray(value) ? 'a list' : 'an object') : String(value);
  const short = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return typeof value === 'string' ? `"${short}"` : short;
}

/** For a value that the caller knows to be there. If it is not, the fault shows here, and not further on. */
export function required<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error('Haymaker expected a value that is missing.');
  return value;
}
