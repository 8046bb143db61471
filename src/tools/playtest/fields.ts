/** Fills in text boxes, list boxes and their kin, as a reader might before pressing on. */
import { handleOf, labelOf } from './controls';
import type { Journal } from './journal';
import type { Luck } from './luck';
import type { PageWindow } from './watch-page';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const FIELDS = 'select,textarea,input:not([type="button"],[type="submit"],[type="image"],[type="hidden"])';

export const isField = (element: Element): element is Field => element.matches(FIELDS);
const isList = (field: Field): field is HTMLSelectElement => field.localName === 'select';

const NAMES = ['Alex', 'Robin', 'Sam', 'Kit'];

function valueFor(field: Field, luck: Luck): string | boolean | undefined {
  if (isList(field)) return luck.pick([...field.options].filter(({ disabled }) => !disabled))?.value;
  if (field.type === 'checkbox') return luck.chance(0.5) ? !Reflect.get(field, 'checked') : undefined;
  if (field.type === 'radio') return true;
  if (!/^(text|textarea|search|password)$/.test(field.type)) return undefined;
  return field.value ? undefined : luck.pick(NAMES);
}

export function setField(window: PageWindow, field: Field, value: string | boolean): void {
  if (typeof value === 'boolean') return field.click();
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new window.Event(type, { bubbles: true }));
}

/** Of a group of radio buttons it takes one. */
export function fillingsFor(window: PageWindow, fields: Field[], luck: Luck, journal: Journal): (() => void)[] {
  const groups = new Map<unknown, Field[]>();
  for (const field of fields) {
    const key = field.type === 'radio' ? field.name : field;
    groups.set(key, [...(groups.get(key) ?? []), field]);
  }
  return [...groups.values()].flatMap((group) => {
    const field = luck.pick(group);
    if (field?.type === 'file') journal.unpressed(labelOf(field), 'field');
    const value = field && valueFor(field, luck);
    if (!field || value === undefined) return [];
    return () => {
      if (!field.isConnected) return;
      if (journal.order.tells) journal.tell({ type: 'fill', label: field.name, value, handle: handleOf(field) });
      setField(window, field, value);
    };
  });
}
