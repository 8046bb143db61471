import { h, type ComponentChildren, type VNode } from 'preact';
import type { Toggle } from '../kernel/screen';
import { Button } from './button';
import { explainButton, smallPrint } from './controls';
import type { FightProps } from './fight-props';

function toggleButton(fight: FightProps, toggle: Toggle): VNode {
  const { label, hint, on, draft, unavailable } = toggle;
  const isBarred = unavailable !== undefined;
  function run(): void {
    if (!isBarred) fight.page.redraft(draft);
    if (isBarred || !on) explainButton(fight, toggle);
    else fight.open({ explanation: undefined });
  }
  return (
    <Button label={label} prose={fight.prose} run={run} aria-pressed={on} aria-disabled={isBarred || undefined}>
      {smallPrint(fight, { hint: unavailable ?? hint })}
    </Button>
  );
}

export function ToggleRow({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="hm-toggles" role="group" aria-label={label}>
      <span class="hm-label">{label}</span>
      {children}
    </div>
  );
}

export function Toggles(fight: FightProps): ComponentChildren {
  return fight.page.screen.toggles?.map(({ label, toggles }) => (
    <ToggleRow label={label}>{toggles.map((toggle) => toggleButton(fight, toggle))}</ToggleRow>
  ));
}
