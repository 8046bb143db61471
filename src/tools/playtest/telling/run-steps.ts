/** A run in words, for the terminal and the page alike. */
import { grouped } from '../../format';
import type { Run, Told } from '../run-record';
import { code, many, say, type Words } from './blocks';
import { CAUSES, ENDINGS } from './causes';

export interface Step {
  /** `aside` is the playtest's own remark. */
  type: 'passage' | 'text' | 'error' | 'press' | 'aside';
  text: string;
}

function stepOf(told: Told): Step | Step[] {
  const press = (text: string): Step => ({ type: 'press', text: text || '(no label)' });
  switch (told.type) {
    case 'passage':
      return { type: 'passage', text: told.passage };
    case 'text':
      return told.text.split('\n').flatMap((text) => (text.trim() ? { type: 'text', text } : []));
    case 'error':
      return told;
    case 'wait':
      return { type: 'aside', text: `Waits ${grouped(told.ms / 1000, told.ms % 1000 ? 1 : 0)} s` };
    case 'fill': {
      const value = typeof told.value === 'string' ? `"${told.value}"` : told.value ? 'ticked' : 'not ticked';
      return press(told.label ? `${told.label.replace(/:$/, '')}: ${value}` : value);
    }
    case 'move':
      return press([...(told.before ?? []), told].map(({ label }) => label).join(', then '));
    case 'press':
    case 'act':
      return press(told.label);
  }
}

export const stepsOf = ({ told = [] }: Run): Step[] => told.flatMap(stepOf);

export function endOf({ end, presses, fights, errors }: Run): Words {
  const at = { passage: end.passage };
  const after = `${many(presses, 'press', 'presses')}${fights.length ? ` and ${many(fights.length, 'fight')}` : ''}`;
  const how =
    'ending' in end
      ? say`The run ended after ${after}, at ${at}, which ${ENDINGS[end.ending]}.`
      : say`The run was given up after ${after}: it ${CAUSES[end.cause].happened}, at ${at}${end.detail && say` (${code(end.detail)})`}.`;
  return say`${how}${errors.length > 0 && ` It met ${many(errors.length, 'error')}.`}`;
}
