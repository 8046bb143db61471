import { isRecord } from '../../kernel/json';
import { attempt } from '../../tools/attempt';
import type { StoryFormat } from '../../twee/sugarcube-format';
import type { Draft } from './draft';

/** The draft being worked on, and the last one that another replaced. */
type Slot = 'current' | 'replaced';

/** What the browser keeps between visits. Its storage may be full or blocked, and nothing here throws. */
export interface DraftStorage {
  load(slot: Slot): Draft | undefined;
  /** Says whether the draft was kept. */
  save(slot: Slot, draft: Draft): boolean;
  /** Left set by a story that froze the page, so that the next visit does not run it again. */
  markStarting(isStarting: boolean): void;
  wasLeftStarting(): boolean;
  /** Calls `listener` when another tab changes the current draft. */
  watch(listener: (draft: Draft) => void): void;
}

const keyOf = (name: string): string => `haymaker-workshop.${name}`;

const read = (name: string): unknown => attempt(() => JSON.parse(localStorage.getItem(keyOf(name)) ?? 'null'));

function write(name: string, value: unknown): boolean {
  try {
    if (value) localStorage.setItem(keyOf(name), JSON.stringify(value));
    else localStorage.removeItem(keyOf(name));
    return true;
  } catch {
    return false;
  }
}

const isFormat = (value: unknown): value is StoryFormat =>
  isRecord(value) && typeof value.version === 'string' && typeof value.source === 'string';

/** `noRoomFor` is given work that was put aside, when the storage cannot hold it. */
export function openDraftStorage(noRoomFor: (draft: Draft) => void): DraftStorage {
  /** A format is large and seldom changes, so it is written apart from the text. */
  const formatsKept = new Map<Slot, StoryFormat | undefined>();
  let hasMarked = false;

  function take(slot: Slot): Draft | undefined {
    const [kept, format] = [read(slot), read(`${slot}-format`)];
    if (!isRecord(kept) || typeof kept.text !== 'string') return undefined;
    return { text: kept.text, untouched: kept.untouched === true, format: isFormat(format) ? format : undefined };
  }

  function put(slot: Slot, { text, untouched, format }: Draft): boolean {
    const hasFormat = formatsKept.has(slot) && formatsKept.get(slot) === format;
    const formatKept = hasFormat || write(`${slot}-format`, format);
    if (formatKept) formatsKept.set(slot, format);
    return write(slot, { text, untouched }) && formatKept;
  }

  return {
    load: take,
    save(slot, draft) {
      if (put(slot, draft)) return true;
      // The work in hand matters more than the work put aside.
      const aside = slot === 'replaced' ? draft : take('replaced');
      if (aside) noRoomFor(aside);
      for (const name of ['replaced', 'replaced-format']) write(name, undefined);
      formatsKept.delete('replaced');
      return slot === 'current' && put(slot, draft);
    },
    markStarting(isStarting) {
      // Tabs share the mark, and one whose story runs well must not clear another's.
      if (isStarting || hasMarked) write('starting', isStarting);
      hasMarked = isStarting;
    },
    wasLeftStarting: () => read('starting') === true,
    watch(listener) {
      addEventListener('storage', ({ key }) => {
        const draft = key === keyOf('current') && take('current');
        if (draft) listener(draft);
      });
    },
  };
}
