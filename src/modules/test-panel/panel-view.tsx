/** The components of the test panel. */
import { h, render, type ComponentChildren, type VNode } from 'preact';
import { messageOf } from '../../kernel/mistake';
import { inSlices } from '../../play/in-slices';
import type { Cast } from '../../tools/flavor/preview';
import { draw, makeElement } from '../../view/dom';

/** Long work that pauses often, and ends with what to show. */
export type Section = Iterator<unknown, ComponentChildren>;

const FIRST_ROWS = 12;

export const heading = (title: string): VNode => <h2>{title}</h2>;

export const note = (text: string): VNode => <p>{text}</p>;

/** A box that is drawn again at once whenever `view` sets its state. Preact's own state would wait for a microtask. */
function withState<State>(start: State, view: (state: State, set: (next: State) => void) => ComponentChildren): VNode {
  function mount(box: Element | null): void {
    const set = (state: State): void => void (box && draw(box, view(state, set)));
    set(start);
  }
  return <div ref={mount} />;
}

/** A long one shows its first rows, and a button for the rest. */
export function table(headings: string[], rows: string[][]): VNode {
  // The focus would be lost with the button.
  const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });
  return withState(false, (isWhole, setWhole) => [
    <table tabindex={isWhole ? -1 : undefined} ref={isWhole ? takeFocus : undefined}>
      <tr>
        {headings.map((text) => (
          <th>{text}</th>
        ))}
      </tr>
      {(isWhole ? rows : rows.slice(0, FIRST_ROWS)).map((cells) => (
        <tr>
          {cells.map((text) => (
            <td>{text}</td>
          ))}
        </tr>
      ))}
    </table>,
    !isWhole && rows.length > FIRST_ROWS && (
      <button type="button" onClick={() => setWhole(true)}>{`Show all ${rows.length}`}</button>
    ),
  ]);
}

interface Previewer {
  passages: string[];
  fighters: string[];
  /** Whom a passage starts with, by its index in `passages`. */
  castOf(index: number): Cast;
  /** The HTML of each variant. */
  linesOf(index: number, cast: Cast): string[];
}

/** Three lists, for the passage, the actor and the target, over the lines that they give. */
export function previewForm({ passages, fighters, castOf, linesOf }: Previewer): VNode {
  const list = (label: string, names: string[], chosen: string, pick: (index: number) => void): VNode => (
    <label>
      {label}
      <select value={chosen} onChange={({ currentTarget }) => pick(currentTarget.selectedIndex)}>
        {names.map((name) => (
          <option value={name}>{name}</option>
        ))}
      </select>
    </label>
  );

  function lines(index: number, cast: Cast): ComponentChildren {
    try {
      return linesOf(index, cast).map((html) =>
        html ? (
          <li dangerouslySetInnerHTML={{ __html: html }} />
        ) : (
          <li>
            <i>Empty just now.</i>
          </li>
        ),
      );
    } catch (error) {
      return <li>{messageOf(error)}</li>;
    }
  }

  return withState({ index: 0, ...castOf(0) }, ({ index, actor, target }, set) => [
    list('Passage', passages, passages[index], (chosen) => set({ index: chosen, ...castOf(chosen) })),
    list('Actor', fighters, actor, (chosen) => set({ index, actor: fighters[chosen], target })),
    list('Target', fighters, target, (chosen) => set({ index, actor, target: fighters[chosen] })),
    <ul class="haymaker-preview" aria-live="polite">
      {lines(index, { actor, target })}
    </ul>,
  ]);
}

/** Closed at first. No section starts work until it is opened. */
export function testPanel(sections: () => Record<string, Section>): HTMLElement {
  const summary = <summary>Haymaker test mode: odds, preview, mistakes, coverage</summary>;
  const panel = makeElement('details', { class: 'haymaker-sheet haymaker-test' }, summary);
  panel.ontoggle = () => {
    panel.ontoggle = null;
    for (const [title, work] of Object.entries(sections())) {
      const body = makeElement('div', {}, 'Working…');
      panel.append(makeElement('h2', {}, title), body);
      // In slices, so that the fight stays playable. It stops once the reader has left the page.
      setTimeout(() =>
        inSlices(work, {
          wanted: () => body.isConnected,
          done: (result) => render(result, body),
          failed: (error) => render(messageOf(error), body),
        }),
      );
    }
  };
  return panel;
}
