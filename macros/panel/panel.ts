import type { FightSetup } from '../../src/core/fighter';

export function showPanel(into: HTMLElement, setup: FightSetup): void {
  into.textContent = `Test mode: ${setup.options.rules}`;
}
