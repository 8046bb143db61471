/** Animates what happened to each fighter in the latest exchange. */
import type { BlowCue } from '../kernel/beat';
import type { Card } from '../kernel/screen';
import type { Say } from '../kernel/words';
import { afterPaint, makeElement } from './dom';

interface Cue {
  kind: 'out' | 'hit' | 'heal' | 'miss' | 'strike';
  /** How far the fighter's Health moved. */
  change: number;
}

export function cuesOf(before: Card[], after: Card[], blows: BlowCue[]): (Cue | undefined)[] {
  return after.map((card, seat) => {
    const was = before[seat] ?? card;
    const change = (card.meters[0]?.value ?? 0) - (was.meters[0]?.value ?? 0);
    const taken = blows.filter(({ target }) => target === seat);
    const holds: [Cue['kind'], unknown][] = [
      ['out', card.out && !was.out && change < 0],
      ['hit', change < 0 || taken.some(({ landed }) => landed)],
      ['strike', change > 0 && card.meters[0].pips],
      ['heal', change > 0],
      ['miss', taken.length],
      ['strike', blows.some(({ actor }) => actor === seat)],
    ];
    const kind = holds.find(([, held]) => held)?.[0];
    return kind && { kind, change };
  });
}

/** The figure that pops up. The log says the same, so it is hidden from screen readers. */
function popUp(host: Element, { kind, change }: Cue, say: Say): void {
  const figure = change > 0 ? `+${change}` : change ? `−${-change}` : '';
  // A last blow takes only the Health that was left, which is not the damage that the log gives.
  const text = kind === 'miss' ? say('ui.miss') : kind === 'out' ? '✕' : figure;
  host.append(makeElement('span', { class: 'hm-cue', 'aria-hidden': 'true', 'data-cue': kind, 'data-text': text }));
}

/** Each is a run of steps toward the opponent, or back from them. */
const MOVES: Readonly<Partial<Record<Cue['kind'], number[]>>> = { strike: [1.6], hit: [-1.2, 0.3], miss: [-1, -1] };
const MOVE_MS = 420;
/** How far one step takes a piece on the stage, and a card. */
const REACH = { piece: { ems: 0.7, degrees: 7 }, card: { ems: 0.22, degrees: 0 } };

function jolt(element: HTMLElement, steps: number[]): void {
  const { ems, degrees } = element.matches('.hm-piece') ? REACH.piece : REACH.card;
  const way = element.matches('.hm-party + * > *, .hm-corner + .hm-corner *') ? -1 : 1;
  const poses = steps.map((step) => `translateX(${step * way * ems}em) rotate(${step * way * degrees}deg)`);
  element.animate({ transform: ['none', ...poses, 'none'] }, { duration: MOVE_MS, easing: 'ease-out' });
}

/** It waits until the result has been painted, so as not to delay that. The next `draw` removes what it adds. */
export function animateCues(root: HTMLElement, cues: (Cue | undefined)[], say: Say): void {
  if (!root.animate || !cues.some(Boolean)) return;
  const play = (): void => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const isStaged = root.querySelector('.hm-piece') && !root.matches('.hm-no-stage');
    for (const element of root.querySelectorAll<HTMLElement>(isStaged ? '.hm-piece' : '.hm-card')) {
      const cue = cues[Number(element.dataset.seat)];
      const steps = cue && MOVES[cue.kind];
      if (steps) jolt(element, steps);
      if (cue && cue.kind !== 'strike') popUp(element.closest('.hm-figure') ?? element, cue, say);
    }
  };
  afterPaint(play);
}
