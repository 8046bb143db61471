import { audioTrack } from '../host';
import type { Track } from '../host-types';

let playing: Track | null = null;

/** Loops a track, or with no id stops the one that Haymaker started. */
export function setMusic(id?: string): void {
  const track = id ? audioTrack(id) : null;
  if (track === playing) return;
  playing?.stop();
  playing = track;
  // A browser may refuse sound until the reader has clicked. The next click tries again.
  track
    ?.loop(true)
    .play()
    ?.catch(() => playing === track && (playing = null));
}
