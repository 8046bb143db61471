import type { Options } from '../../kernel/options';
import type { App } from '../app';

/** For what should not stop a reader's fight, and so goes to the console. */
export function tellAuthor({ host }: App, warning: string): void {
  host.report('warn', `Haymaker, in "${host.passageName()}": ${warning}`);
}

export function warnAuthor(app: App, { music }: Options, warnings: string[]): void {
  const silence =
    music && !app.host.hasTrack(String(music))
      ? [`There is no audio track "${music}". Add it with <<cacheaudio>>.`]
      : [];
  for (const warning of [...warnings, ...silence]) tellAuthor(app, warning);
}
