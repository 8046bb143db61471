/** One round of one fighter: their stance, their target's (both by index), and 1 if they carried a bonus into it. */
export type Note = [stance: number, met: number, boosted: number];

/** The weight of a stance never yet seen, where each sighting weighs 1. It is small, as fights are short. */
const DOUBT = 0.12;
/** A fighter with a bonus is thought this much likelier to go All-Out. */
const EAGERNESS = 3;

/**
 * The chance of each stance next. Each theory says that the stance follows from some cue, and is trusted
 * as far as it would have foretold the rounds so far.
 */
export function foretell(notes: readonly Note[], boostedNow: number): number[] {
  const boosted = (round: number): number => notes[round]?.[2] ?? boostedNow;
  const theories: [trust: number, cue: (round: number) => unknown][] = [
    // No cue comes twice, so this one stands for a fighter with no habit.
    [3, (round) => round],
    [2, () => 0],
    [1, (round) => notes[round - 1]?.[0]],
    [1, (round) => notes[round - 1]?.[1]],
    [1, boosted],
    [1, (round) => round % 3],
    [1, (round) => round % 4],
  ];
  const belief = [0, 0, 0];
  for (const [prior, cue] of theories) {
    const seen = new Map<unknown, number[]>();
    let trust = prior;
    for (let round = 0; round <= notes.length; round++) {
      const counts = seen.get(cue(round)) ?? [DOUBT * (boosted(round) ? EAGERNESS : 1), DOUBT, DOUBT];
      seen.set(cue(round), counts);
      trust /= counts[0] + counts[1] + counts[2];
      if (round < notes.length) trust *= counts[notes[round][0]]++;
      else counts.forEach((count, stance) => (belief[stance] += trust * count));
    }
  }
  return belief.map((share) => share / (belief[0] + belief[1] + belief[2]));
}
