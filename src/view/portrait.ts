import { view, type Child, type View } from './dom';
import type { Portrayed } from './fight-page';

/** "the warden" is W, and "d’Artagnan" is A. */
export function initialOf(name: string): string | undefined {
  const word = /\p{Lu}/u.exec(name.replace(/^(The|An?) /, ''))?.[0] ?? name.replace(/^(the|an?) /i, '');
  return /[\p{L}\p{N}]/u.exec(word)?.[0];
}

/** Uncovers what lies behind the picture. */
function hideBroken(event: Event): void {
  (event.target as HTMLElement).hidden = true;
}

export function pictureView({ portraitUrl }: Portrayed): Child {
  return portraitUrl && view('img', { key: portraitUrl, src: portraitUrl, alt: '', onerror: hideBroken });
}

export function portraitView(person: Portrayed): View {
  const attributes = { class: 'hm-portrait', 'aria-hidden': true, 'data-initial': initialOf(person.name) };
  return view('span', attributes, pictureView(person));
}
