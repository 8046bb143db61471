import type { Seat } from './fighter';

/** Something that a flavor passage can describe. Each one adds a line to the log. */
export interface Moment {
  /** Its tag: "hit". The built-in line is the words' `line.RULES.NAME`, or else `line.NAME`. */
  name: string;
  /** Stands for the name in the key of the built-in line. */
  line?: string;
  actor?: Seat;
  target?: Seat;
  /** The tags that hold, by kind: `{ attack: ['knife'], force: ['heavy'] }`. */
  tags?: Record<string, string[]>;
  /** Each is a template in the line: `{ damage: 7 }` is `?damage`. */
  values?: Record<string, string | number>;
}

/** What one event adds to the log. Every string is plain text, already translated. */
export interface Beat {
  moments: Moment[];
  /** The bare facts, in one line or several, shown under the prose: "Dinah: Knife against Block. 7 damage." */
  summary?: string | string[];
  /** The arithmetic, for "Show the dice". */
  dice?: string[];
  /** It starts a fighter's turn, and so an entry of its own in the log, where a round holds several. */
  opensEntry?: boolean;
  /** Who falls or leaves by it, or else gets up or joins. */
  footing?: { seat: Seat; isStanding: boolean };
}

/** For each beat, the seats that it leaves standing. It works back from the last, as a long log loses its start. */
export function standingAfter(beats: readonly Beat[], atEnd: readonly Seat[]): Map<Beat, readonly Seat[]> {
  const after = new Map<Beat, readonly Seat[]>();
  let seats = atEnd;
  for (const beat of [...beats].reverse()) {
    after.set(beat, seats);
    const { footing } = beat;
    if (!footing) continue;
    seats = seats.filter((seat) => seat !== footing.seat).concat(footing.isStanding ? [] : footing.seat);
  }
  return after;
}

/** The tags for how hard a blow was and how its target is left. */
export function woundTags(damage: number, left: number, maximum: number): Record<string, string[]> {
  return {
    force: damage * 4 >= maximum ? ['heavy'] : damage > 0 && damage * 8 < maximum ? ['light'] : [],
    state: left * 4 <= maximum ? ['desperate'] : [],
  };
}
