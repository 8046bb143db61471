import { h } from 'preact';
import { draw, setAttributes } from '../../view/dom';

export interface Tabs<Name extends string> {
  select(name: Name): void;
  /** Puts a number of problems on a tab, or with 0 takes it off. */
  showCount(name: Name, count: number): void;
}

export const panelId = (name: string): string => `${name.toLowerCase()}-panel`;

/** Fills `list` with a tab for each panel, moved among by the arrow keys. The styles hide a panel that is `data-away`. */
export function createTabs<Name extends string>(
  list: Element,
  names: Name[],
  panelOf: (name: Name) => Element,
  onSelect?: (name: Name) => void,
): Tabs<Name> {
  const counts = new Map<Name, number>();
  let selected = names[0];

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const steps: Record<string, number | undefined> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % names.length,
      Home: 0,
      End: -1,
    };
    const next = names.at(steps[event.key] ?? names.length);
    if (!next) return;
    event.preventDefault();
    select(next);
    list.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
  }

  function select(chosen: Name): void {
    selected = chosen;
    onSelect?.(chosen);
    for (const name of names) setAttributes(panelOf(name), { 'data-away': name !== chosen });
    const tabs = names.map((name, index) => (
      <button
        type="button"
        role="tab"
        aria-controls={panelId(name)}
        aria-selected={name === chosen}
        tabindex={name === chosen ? 0 : -1}
        onClick={() => select(name)}
        onKeyDown={(event) => onKeyDown(event, index)}
      >
        {name}
        {!!counts.get(name) && [' ', <span class="count">{counts.get(name)}</span>]}
      </button>
    ));
    draw(list, tabs);
  }

  select(selected);
  return {
    select,
    showCount(name, count) {
      counts.set(name, count);
      select(selected);
    },
  };
}
