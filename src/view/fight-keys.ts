/** The keys that work while the focus is inside a fight. */
import type { Drawing } from './drawing';
import { modeOf } from './drawing';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A foe and an ally may both be picked, so it goes on from wherever the keys last were. */
function stepTarget({ page, opened, open }: Drawing, step: number): boolean {
  const targets = page.screen.cards.flatMap(({ target }) => target ?? []);
  if (modeOf(page) !== 'choosing' || !targets.length) return false;
  const from = opened.target ?? targets.map(({ picked }) => picked).lastIndexOf(true);
  const target = (from + step + targets.length) % targets.length;
  page.redraft(targets[target].draft);
  open({ target });
  return true;
}

export function pressFightKey(drawing: Drawing, event: KeyboardEvent): void {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  const { sheet, gloss, log } = drawing.opened;
  if (key === 'Escape' && (sheet || gloss || log)) drawing.open({ sheet: undefined, gloss: undefined, log: false });
  const aims = STEPS[key] && !altKey && !ctrlKey && !metaKey && !sheet && (target as Element).closest('button');
  if (aims && stepTarget(drawing, STEPS[key])) event.preventDefault();
}
