/** The small components that the workshop's panels share. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { flag } from '../../view/dom';

export const button = (label: ComponentChildren, onClick: () => void): VNode => (
  <button type="button" onClick={() => onClick()}>
    {label}
  </button>
);

export const note = (text: string): VNode => <p class="note">{text}</p>;

/** `done` is from 0 to 1, where it is known. */
export const progressView = (label: string, done?: number): VNode => (
  <label class="progress">
    <progress value={done} /> {label}
  </label>
);

export const field = (label: string, control: VNode): VNode => (
  <label class="field">
    <span>{label}</span>
    {control}
  </label>
);

/** `chosen` is an index, or -1 for none. */
export function selectField(
  label: string,
  options: readonly string[],
  chosen: number,
  pick: (index: number) => void,
): VNode {
  // Options may repeat, so they are picked by index. A new ref runs after each drawing, once the options are there.
  const showChosen = (select: HTMLSelectElement | null): void => {
    if (select && select.selectedIndex !== chosen) select.selectedIndex = chosen;
  };
  return field(
    label,
    <select name={label} ref={showChosen} onChange={({ currentTarget }) => pick(currentTarget.selectedIndex)}>
      {options.map((option) => (
        <option value={option}>{option}</option>
      ))}
    </select>,
  );
}

/** Each of `notes` runs the whole width under its row. */
export function table(
  headings: readonly string[],
  rows: readonly ComponentChildren[][],
  notes: readonly string[] = [],
): VNode {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, index) => [
          <tr data-noted={flag(notes[index])}>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>,
          notes[index] && (
            <tr class="notes">
              <td colspan={headings.length}>{note(notes[index])}</td>
            </tr>
          ),
        ])}
      </tbody>
    </table>
  );
}
