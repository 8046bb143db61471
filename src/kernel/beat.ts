import type { Seat } from './fighter';

/** Something that a flavor passage can describe. Each one adds a line to the log. */
export interface Moment {
  /** Its tag: "hit". The built-in line is the words' `line.RULES.NAME`, or else `line.NAME`. */
  name: string;
  /** Stands for the name in the key of the built-in line. */
  line?: string;
  actor?: Seat;
  /** The reader did it, and not the actor, who is then spoken of as "you". */
  isByReader?: boolean;
  target?: Seat;
  /** The tags that hold, by kind: `{ attack: ['knife'], force: ['heavy'] }`. */
  tags?: Record<string, string[]>;
  /** Each is a template in the line: `{ damage: 7 }` is `?damage`. */
  values?: Record<string, string | number>;
}

/** Whom a fact is about, and its figure. */
export interface Part {
  seat: Seat;
  amount?: number;
}

/** Something that happened, as a sentence: "The wolf bites Mira for 4." */
export interface Fact {
  text: string;
  /** The moment whose line, if the story has one, tells it instead. */
  moment?: Moment;
  /** What that line leaves unsaid, to stand beside it: "4 damage". Without this, the whole sentence does. */
  beside?(line: string, isPlain: boolean): string;
  /** Whom it falls on. That `isPlain` if the fact before fell on them too. */
  about?: Seat;
  /** The facts of an entry that have one `key` are joined in one sentence. */
  like?: { key: string; part: Part; join(parts: Part[]): string; isCause?: boolean };
  /** It is worked out before the next fact, and told after it, as a shield is. */
  isAnswer?: boolean;
  /** It only leads up to the next fact, so a writer's line for that one tells it too. */
  isPreamble?: boolean;
  /** The name of a moment to come, which then needs no sentence: a parry has told that the blow is absorbed. */
  foretells?: string;
}

/** What one event adds to the log. Every string is plain text, already translated. */
export interface Beat {
  moments: Moment[];
  /** A string is a bare fact, shown under the prose. A `Fact` is a part of the prose. */
  summary?: string | (string | Fact)[];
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
