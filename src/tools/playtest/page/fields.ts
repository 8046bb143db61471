/** Fills in text boxes, list boxes and their kin, as a reader might before pressing on. */
import { handleOf } from './controls';
import type { Journal } from '../journal';
import type { Luck } from '../players/luck';
import type { PageWindow } from './watch-page';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isField = (element: Element): element is Field => /^(input|select|textarea)$/.test(element.localName);
const isList = (field: Field): field is HTMLSelectElement => field.localName === 'select';
export const isTyped = ({ type }: Field): boolean => /^(text|textarea|search|password|number)$/.test(type);

const NAMES = ['Alex', 'Robin', 'Sam', 'Kit'];
const BY_TYPE: Partial<Record<string, string>> = {
  email: 'alex@example.com',
  tel: '5550100',
  date: '2000-01-15',
  time: '12:00',
};
/** How often a reader knows what the story hopes for. */
const KNOWS_ANSWERS = 0.75;
const USUAL_MOST = { number: 10, range: 100 };

function numberFor(field: Field, luck: Luck): string {
  const [least, step, most] = ['min', 'step', 'max'].map((name) => parseFloat(field.getAttribute(name) ?? ''));
  const from = Number.isNaN(least) ? 1 : least;
  const to = Number.isNaN(most) ? from - 1 + USUAL_MOST[field.type === 'range' ? 'range' : 'number'] : most;
  const by = step || 1;
  return String(from + by * luck.upTo(Math.floor((to - from) / by)));
}

function valueFor(field: Field, luck: Luck, answers: string[]): string | boolean | undefined {
  if (isList(field)) return luck.pick([...field.options].filter(({ disabled }) => !disabled))?.value;
  const { type, value } = field;
  if (type === 'checkbox') return luck.chance(0.5) ? !Reflect.get(field, 'checked') : undefined;
  if (type === 'radio') return true;
  if (field.readOnly) return undefined;
  if (type === 'number' || type === 'range')
    return luck.pick(answers.filter((each) => Number.isFinite(Number(each)))) ?? numberFor(field, luck);
  if (!isTyped(field)) return value ? undefined : BY_TYPE[type];
  return luck.pick(answers) ?? (value ? undefined : luck.pick(NAMES));
}

function setField(window: PageWindow, field: Field, value: string | boolean): void {
  if (typeof value === 'boolean') return field.click();
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new window.Event(type, { bubbles: true }));
}

export const nameOfField = (field: Field): string =>
  field.getAttribute('aria-label') || field.getAttribute('placeholder') || field.name || field.id || field.type;

/** Of a group of radio buttons it takes one. Boxes are answered all together, as a code of several parts must be. */
export function fillingsFor(
  window: PageWindow,
  fields: Field[],
  luck: Luck,
  journal: Journal,
  answersFor: (box: Element) => string[],
): (() => void)[] {
  const groups = new Map<unknown, Field[]>();
  for (const field of fields) {
    const key = field.type === 'radio' ? field.name : field;
    groups.set(key, [...(groups.get(key) ?? []), field]);
  }
  const knows = fields.some(isTyped) && luck.chance(KNOWS_ANSWERS);
  return [...groups.values()].flatMap((group) => {
    const field = luck.pick(group);
    if (field?.type === 'file') journal.unpressed(nameOfField(field), 'field');
    const value = field && valueFor(field, luck, knows ? answersFor(field) : []);
    if (!field || value === undefined) return [];
    return () => {
      if (!field.isConnected) return;
      if (journal.order.tells)
        journal.tell({ type: 'fill', label: nameOfField(field), value, handle: handleOf(field) });
      setField(window, field, value);
    };
  });
}
