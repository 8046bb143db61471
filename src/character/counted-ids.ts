import { readId, type OptionValue } from '../kernel/options';
import { itemsOf } from './lists';

/** "3 rat", "1d4 + 1 rat", or just "rat". */
export function countedId(text: string): { id: string; count: string } {
  const [, count = '1', id = ''] = /^(?:(.*\S)\s+)?(\S+)$/s.exec(text.trim()) ?? [];
  return { id: readId(id), count };
}

export const parseCountedIds = (value: OptionValue | undefined): { id: string; count: string }[] =>
  itemsOf(value)
    .flatMap((item) => (/^[\p{L}\s-]+$/u.test(item) && !/^d\s/.test(item) ? item.split(/\s+/) : item))
    .map(countedId);
