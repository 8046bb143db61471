import type { Card, Effect } from '../kernel/screen';
import type { Say } from '../kernel/words';

/** "Poison ×2, 3 turns left", or in short "Poison ×2 3". */
export function effectText({ kind, label: name, turns, stacks = 1 }: Effect, say: Say, { short = false } = {}): string {
  const label = stacks > 1 ? say('ui.stacks', { label: name, count: stacks }) : name;
  if (turns === undefined) return label;
  return say(`ui.${kind === 'windup' ? kind : 'status'}${short ? '.short' : ''}`, { label, count: turns });
}

export const statesOf = ({ out, states }: Card, say: Say): string[] =>
  out && !states.length ? [say('ui.out')] : states;

/** All that a card says, a phrase each. */
export function phrasesOf(card: Card, say: Say): string[] {
  return [
    ...statesOf(card, say),
    ...(card.effects ?? []).map((effect) => effectText(effect, say)),
    ...card.meters.map(({ label, value, max }) => say('ui.prose.meter', { label, value, max })),
    ...card.stats.map(({ label, value }) => `${label} ${value}`),
  ];
}
