import { h } from '../../view/dom';

export interface Tabs<Name extends string> {
  list: HTMLElement;
  tabs: Record<Name, HTMLButtonElement>;
  select(name: Name): void;
}

/** One tab for each panel, moved among by the arrow keys. The stylesheet hides a panel that is `data-away`. */
export function createTabs<Name extends string>(
  label: string,
  panels: Record<Name, HTMLElement>,
  onSelect?: (name: Name) => void,
): Tabs<Name> {
  const names = Object.keys(panels) as Name[];

  function select(chosen: Name): void {
    for (const name of names) {
      tabs[name].setAttribute('aria-selected', String(name === chosen));
      tabs[name].tabIndex = name === chosen ? 0 : -1;
      panels[name].toggleAttribute('data-away', name !== chosen);
    }
    onSelect?.(chosen);
  }

  function tabFor(name: Name, index: number): HTMLButtonElement {
    const steps: Record<string, number | undefined> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % names.length,
      Home: 0,
      End: -1,
    };
    const onkeydown = (event: KeyboardEvent): void => {
      const next = names.at(steps[event.key] ?? names.length);
      if (!next) return;
      event.preventDefault();
      select(next);
      tabs[next].focus();
    };
    panels[name].id = `${name.toLowerCase()}-panel`;
    return h(
      'button',
      { type: 'button', role: 'tab', 'aria-controls': panels[name].id, onclick: () => select(name), onkeydown },
      name,
    );
  }

  const tabs = Object.fromEntries(names.map((name, index) => [name, tabFor(name, index)])) as Tabs<Name>['tabs'];
  select(names[0]);
  return {
    list: h(
      'div',
      { role: 'tablist', 'aria-label': label },
      names.map((name) => tabs[name]),
    ),
    tabs,
    select,
  };
}
