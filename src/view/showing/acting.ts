/** Moves the figures, and draws effects over them. All of it is `transform` and `opacity`, which cost no layout. */
import type { Seat } from '../../kernel/fighter';
import type { Say } from '../../kernel/words';
import { makeElement } from '../dom';
import type { Cue, Strike } from './cues';

/** By the start of a type's id. Any other type gets a colour from its letters. */
const COLOURS: [RegExp, string][] = [
  [/^(fire|flame|heat|burn)/, '#ff7a1f'],
  [/^(ice|cold|frost|water)/, '#6fd3ff'],
  [/^(lightning|shock|thunder|electric|holy|radiant)/, '#ffe75a'],
  [/^(poison|acid|venom|nature)/, '#9be03c'],
  [/^(dark|shadow|necrotic|psychic|magic|arcane)/, '#b87dff'],
  [/^(slash|pierc|bludgeon|blunt|physical)/, '#fff'],
];

function colourOf(type: string): string {
  const hue = [...type].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 360;
  const usual = COLOURS.find(([pattern]) => pattern.test(type))?.[1] ?? `hsl(${hue} 90% 68%)`;
  return `var(--haymaker-type-${CSS.escape(type)},${usual})`;
}

/** How long the last figure of a move stays over its fighter. */
const POP_UP_MS = 1000;
/** How far each reaction takes a fighter from their foe, in widths of their own. */
const RECOILS: Partial<Record<Cue['kind'], number[]>> = {
  hit: [0.14, -0.05, 0.03],
  critical: [0.22, -0.1, 0.12, -0.04],
  miss: [0.22, 0.22],
};

export interface Actors {
  /** Those who take part stand out. With no seats, everyone is as they were. */
  spotlight(seats?: Seat[]): void;
  /** The actors step out, and what they send arrives after `impact` ms. */
  strike(strikes: Strike[], impact: number, length: number): void;
  /** The figures have faded after `lasts` ms, so that none is taken for the next action's. */
  land(strikes: Strike[], cues: Cue[], lasts?: number): void;
  /** Ends all that is under way. */
  clear(): void;
}

export function actorsIn(root: HTMLElement, say: Say): Actors {
  const running = new Set<Animation>();
  const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
  const pieceOf = (seat: Seat): HTMLElement | null =>
    root.matches('.hm-no-stage') ? null : root.querySelector(`.hm-piece[data-seat="${seat}"]`);
  const cardOf = (seat: Seat): HTMLElement | null => root.querySelector(`.hm-card[data-seat="${seat}"]`);
  /** By seat, 1 for a figure that was last seen to the right of its foe, and -1 to the left. */
  const backs = new Map<Seat, number>();

  function move(element: Element | null, keyframes: PropertyIndexedKeyframes, duration: number): void {
    if (!element || isStill()) return;
    const animation = element.animate(keyframes, { duration });
    running.add(animation);
    animation.onfinish = () => running.delete(animation);
  }

  /** The log says the same, so it is hidden from screen readers. */
  function addCue(
    host: Element | null | undefined,
    attributes: Record<string, string | undefined>,
    lasts: number,
  ): HTMLElement {
    const cue = makeElement('span', { class: 'hm-cue', 'aria-hidden': 'true', ...attributes });
    host?.append(cue);
    setTimeout(() => cue.remove(), lasts);
    return cue;
  }

  const effectOn = (seat: Seat, effect: string, type?: string, lasts = POP_UP_MS): HTMLElement =>
    addCue(pieceOf(seat)?.parentElement, { 'data-effect': effect, style: type && `--_glow:${colourOf(type)}` }, lasts);

  return {
    spotlight(seats) {
      for (const element of root.querySelectorAll<HTMLElement>('.hm-piece,.hm-card'))
        element.toggleAttribute('data-aside', seats?.includes(Number(element.dataset.seat)) === false);
    },

    strike(strikes, impact, length) {
      const boxes = strikes.map(({ actor, target }) =>
        [actor, target].map((seat) => pieceOf(seat)?.getBoundingClientRect()),
      );
      strikes.forEach(({ actor, target, effect, type }, place) => {
        const [from, to] = boxes[place];
        if (!from || !to) return;
        const [across, down] = [
          to.x + to.width / 2 - from.x - from.width / 2,
          to.y + to.height / 2 - from.y - from.height / 2,
        ];
        const way = Math.sign(across);
        backs.set(target, way);
        if (effect === 'shot' || (effect !== 'glow' && Math.abs(across) > from.width * 1.5)) {
          const turn = `rotate(${Math.atan2(down, across)}rad)`;
          const start = `translate(${-across}px,${-down}px) ${turn}`;
          const sent = effectOn(target, effect === 'shot' ? 'shot' : 'streak', type, impact);
          move(
            sent,
            { transform: [start, start, `translate(0,0) ${turn}`], opacity: [0, 1, 1], offset: [0, 0.3, 1] },
            impact,
          );
        }
        if (strikes.findIndex((each) => each.actor === actor) < place) return;
        const pose = (step: number, lean: number, lift = 0): string =>
          `translate(${way * step}%,${-lift}%) rotate(${way * lean}deg)`;
        const poses =
          effect === 'glow' ? [pose(0, 0, 6), pose(0, 0, 6)] : [pose(-8, -5), pose(effect === 'shot' ? 12 : 38, 9)];
        const at = impact / length;
        const offset = [0, at / 2, at * 0.9, at + 0.15, 0.95];
        move(
          pieceOf(actor),
          { transform: ['none', ...poses, poses[1], 'none'], offset, easing: 'ease-in-out' },
          length,
        );
      });
    },

    land(strikes, cues, lasts = POP_UP_MS) {
      for (const { target, effect, type } of isStill() ? [] : strikes) {
        const kind = cues.find(({ seat }) => seat === target)?.kind;
        if (kind !== 'miss') effectOn(target, effect === 'shot' ? 'burst' : effect, type).dataset.outcome = kind;
      }
      for (const { seat, kind, change } of cues) {
        const piece = pieceOf(seat);
        const text = kind === 'miss' ? say('ui.miss') : change > 0 ? `+${change}` : change ? `−${-change}` : '';
        const host = piece?.parentElement ?? cardOf(seat);
        addCue(host, { 'data-cue': kind, 'data-text': text, style: `--_lasts:${lasts}ms` }, lasts);
        const steps = RECOILS[kind]?.map(
          (step) => `translateX(${step * (backs.get(seat) || 1) * (piece ? 100 : 15)}%)`,
        );
        if (steps) move(piece ?? host, { transform: ['none', ...steps, 'none'], easing: 'ease-out' }, 380);
      }
    },

    clear() {
      for (const animation of running) animation.cancel();
      running.clear();
      for (const cue of root.querySelectorAll('.hm-cue')) cue.remove();
    },
  };
}
