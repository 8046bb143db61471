import { h, type ComponentChildren, type VNode } from 'preact';
import type { Answers } from '../../play/saving/format';

export interface RadioOption {
  value: string;
  label: string;
  hint?: string;
}

/** Builds labelled controls that show the answers so far. */
export interface Fields {
  text(name: string, label: string, limit: number, rows?: number): VNode;
  radios(name: string, label: string, options: RadioOption[]): VNode;
  tick(name: string, label: string): VNode;
}

export const fieldset = (legend: string, ...children: ComponentChildren[]): VNode => (
  <fieldset>
    <legend>{legend}</legend>
    {children}
  </fieldset>
);

/** `change` hears each edit. */
export function fieldsOf(answers: Answers, change: (name: string, value: string) => void): Fields {
  function box(type: 'radio' | 'checkbox', name: string, checked: boolean, { value, label, hint }: RadioOption): VNode {
    const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
      change(name, currentTarget.checked ? value : '');
    return (
      <label key={name + value} class="hm-pick">
        {h('input', { type, name, defaultValue: value, checked, onChange })}
        <span>
          {label}
          {hint && [' ', <span class="hm-about">{hint}</span>]}
        </span>
      </label>
    );
  }
  return {
    text(name, label, maxlength, rows) {
      const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
        change(name, currentTarget.value.slice(0, maxlength));
      const common = { name, maxlength, onInput, value: answers[name] ?? '' };
      return (
        <label key={name} class="hm-field">
          {label}
          {rows ? <textarea rows={rows} {...common} /> : <input type="text" autocomplete="off" {...common} />}
        </label>
      );
    },
    radios: (name, label, options) =>
      fieldset(
        label,
        options.map((option) => box('radio', name, answers[name] === option.value, option)),
      ),
    tick: (name, label) => box('checkbox', name, Boolean(answers[name]), { value: 'on', label }),
  };
}
