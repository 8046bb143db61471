import type { Options } from '../../src/core/options';
import { audioTrack, passageName } from '../host';

/** For what should not stop a reader's fight, and so goes to the console. */
export function warnAuthor({ music }: Options, warnings: string[]): void {
  const silence =
    music && !audioTrack(String(music)) ? [`There is no audio track "${music}". Add it with <<cacheaudio>>.`] : [];
  for (const warning of [...warnings, ...silence]) console.warn(`Haymaker, in "${passageName()}": ${warning}`);
}
