/** Where a thread's run has got to, in memory that both threads share. A message for each beat would wake a core. */

const LONGEST_NAME = 1000;
const [COUNT, BEAT, LENGTH, NAME] = [0, 1, 2, 3];

export const makePulse = (): Int32Array => new Int32Array(new SharedArrayBuffer(4 * (NAME + LONGEST_NAME)));

export function writePulse(pulse: Int32Array, beat: number, passage: string): void {
  pulse[BEAT] = beat;
  pulse[LENGTH] = Math.min(passage.length, LONGEST_NAME);
  for (let place = 0; place < pulse[LENGTH]; place++) pulse[NAME + place] = passage.charCodeAt(place);
  Atomics.add(pulse, COUNT, 1);
}

export const countOf = (pulse: Int32Array): number => Atomics.load(pulse, COUNT);

export const readPulse = (pulse: Int32Array): [beat: number, passage: string] => [
  pulse[BEAT],
  String.fromCharCode(...pulse.subarray(NAME, NAME + pulse[LENGTH])),
];
