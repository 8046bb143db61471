/** The built-in sounds, which are made in code, and the story's own tracks. */
import type { SOUND_NAMES } from '../kernel/acting';
import { getOwn } from '../kernel/json';
import { audioTrack, masterVolume } from './globals/runtime';

/** Its pitch slides from one figure in hertz to the other. Noise is filtered around that pitch. Times are in seconds. */
type Note = [
  wave: OscillatorType | 'noise',
  from: number,
  to: number,
  length: number,
  loudness: number,
  delay?: number,
];

const tune = (wave: OscillatorType, pitches: number[], gap: number, loudness: number, delay = 0): Note[] =>
  pitches.map((pitch, place) => [
    wave,
    pitch,
    pitch,
    gap * (pitches[place + 1] ? 2 : 6),
    loudness,
    delay + place * gap,
  ]);

const HIT: Note[] = [
  ['noise', 1800, 300, 0.12, 0.6],
  ['triangle', 170, 55, 0.16, 0.5],
];

/** A win and a loss wait for the last fall, and a level for the win. */
const SOUNDS: Record<(typeof SOUND_NAMES)[number], Note[]> = {
  hit: HIT,
  critical: [...HIT, ['square', 1500, 700, 0.2, 0.08], ['noise', 4000, 400, 0.3, 0.5, 0.06]],
  miss: [['noise', 500, 3000, 0.22, 0.45]],
  heal: tune('sine', [659, 880, 1175], 0.07, 0.18),
  fall: [
    ['triangle', 260, 45, 0.45, 0.4],
    ['noise', 300, 80, 0.2, 0.7, 0.25],
  ],
  win: tune('triangle', [392, 523, 659, 784], 0.12, 0.3, 0.15),
  lose: tune('triangle', [330, 311, 262, 196], 0.22, 0.3, 0.15),
  level: tune('square', [523, 659, 784, 1047, 1319], 0.07, 0.06, 0.9),
};

/** `Math.random` is the story's, and may be seeded. */
function noiseIn(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map((_, at) => (Math.sin(at * at) * 1e4) % 1),
    0,
  );
  return buffer;
}

export function createSounds(): (id?: string) => void {
  let context: AudioContext | undefined;
  let noise: AudioBuffer | undefined;

  function sound(context: AudioContext, [wave, from, to, length, loudness, delay = 0]: Note): void {
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    const pitched =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass' })
        : new OscillatorNode(context, { type: wave });
    const source =
      pitched instanceof OscillatorNode
        ? pitched
        : new AudioBufferSourceNode(context, { buffer: (noise ??= noiseIn(context)) });
    if (source !== pitched) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness * masterVolume(), start + 0.01);
    envelope.gain.setTargetAtTime(0, start + 0.01, length / 4);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + length * 1.5);
  }

  return (id = '') => {
    const track = id && audioTrack(id);
    if (track) {
      track.stop();
      // A track that the browser refuses is no reason to stop a fight.
      track.play()?.catch(() => undefined);
    } else if (masterVolume()) {
      context ??= new AudioContext();
      void context.resume();
      for (const note of getOwn(SOUNDS, id) ?? []) sound(context, note);
    }
  };
}
