import { view, type Child, type View } from './dom';

/** A box with the class `hm-NAME`. It is a span, so that it may also stand inside a button. */
export function part(name: string, ...children: Child[]): View {
  return view('span', { class: `hm-${name}` }, children);
}

export function forScreenReaders(text: string): View {
  return view('span', { class: 'haymaker-hidden' }, text);
}

const HUES = [200, 355, 140, 275, 30, 175, 320, 65];

/** The style that gives a part its fighter's colour. */
export function tint(seat: number): string {
  return `--tint:var(--haymaker-fighter-${seat + 1},hsl(${HUES[seat % HUES.length]} 68% 54%))`;
}
