/** Something a user got wrong. Its message names the cause and the fix, and is shown without a stack trace. */
export class Mistake extends Error {
  override name = 'Mistake';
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
