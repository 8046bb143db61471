import { audioTrack } from './globals/runtime';
import type { Track } from './types';

/** Returns a function that loops a track, or with no id stops the one that it started. */
export function createMusic(): (id?: string) => void {
  let playing: Track | null = null;
  return (id) => {
    const track = id ? audioTrack(id) : null;
    if (track === playing) return;
    playing?.stop();
    playing = track;
    // A browser may refuse sound until the reader has clicked. The next click tries again.
    track
      ?.loop(true)
      .play()
      ?.catch(() => playing === track && (playing = null));
  };
}
