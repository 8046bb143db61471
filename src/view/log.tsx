/** The account of the fight. Each entry is built once and then left alone, so it is announced once. */
import { Component, h, type ComponentChildren, type VNode } from 'preact';
import { startSentence } from '../kernel/words';
import { flag } from './dom';
import type { FightPage, LogEntry } from './fight-page';
import type { FightProps } from './fight-props';

/** Older entries are hidden until the reader goes looking, so a long fight costs no more to lay out. */
const LEAST_SHOWN = 10;
/** They are hidden this many at a time, so that most turns hide none. */
const HIDDEN_TOGETHER = 5;
/** More than this for each fighter at once is a reload, or a skip to the result, where the end matters most. */
const MOST_FRESH_EACH = 2;

/** What the log keeps from one page to the next. */
export interface LogState {
  /** The entries that the latest press brought. */
  freshKeys: string[];
  /** The entries before this one are hidden. */
  firstShownKey?: string;
  /** Old text that comes into view is not news, so the log is then silent until its next entry. */
  isSilent?: boolean;
}

const indexOfKey = (entries: LogEntry[], wanted?: string): number => entries.findIndex(({ key }) => key === wanted);

/** Brings `log` up to `page`, and returns whether that has new entries at its end. */
export function updateLog(log: LogState, before: FightPage | undefined, page: FightPage): boolean {
  const { log: entries, people } = page;
  const editions = new Map(before?.log.map(({ key, edition }) => [key, edition]));
  const changed = entries.filter(({ key, edition }) => !editions.has(key) || editions.get(key) !== edition);
  const added = changed.map(({ key }) => key).filter((key) => !editions.has(key));
  const isNews = added.includes(entries[entries.length - 1]?.key);
  if (isNews)
    log.freshKeys = added.slice(added.length > MOST_FRESH_EACH * people.length ? -Math.ceil(people.length / 2) : 0);

  const hasGrown = added.length > 0 || page.showDice !== !!before?.showDice;
  if (hasGrown || changed.length) log.isSilent = !added.length;
  const first = entries.length - Math.max(LEAST_SHOWN, log.freshKeys.length);
  const shownSoFar = Math.max(0, indexOfKey(entries, log.firstShownKey));
  if (hasGrown && first - shownSoFar >= HIDDEN_TOGETHER) log.firstShownKey = entries[first].key;
  return isNews;
}

/** The lines are real nodes, which may have the story's listeners on them. */
class Lines extends Component<{ entry: LogEntry }> {
  override shouldComponentUpdate(): boolean {
    return false;
  }

  render(): ComponentChildren {
    return this.props.entry
      .lines()
      .map(({ content, source, builtIn }) => (
        <div class="hm-line" data-source={source} data-built-in={flag(builtIn)} ref={(line) => line?.append(content)} />
      ));
  }
}

interface EntryProps {
  entry: LogEntry;
  isHidden: boolean;
  isFresh: boolean;
  showDice: boolean;
}

class Entry extends Component<EntryProps> {
  override shouldComponentUpdate({ entry, isHidden, isFresh, showDice }: EntryProps): boolean {
    const old = this.props;
    return (
      entry.edition !== old.entry.edition ||
      isHidden !== old.isHidden ||
      isFresh !== old.isFresh ||
      showDice !== old.showDice
    );
  }

  render({ entry, isHidden, isFresh, showDice }: EntryProps): VNode {
    return (
      <div class="hm-entry" hidden={isHidden} data-fresh={flag(isFresh)}>
        <Lines key={entry.edition} entry={entry} />
        {entry.summary.map((text) => (
          <div class="hm-summary">{startSentence(text)}</div>
        ))}
        {showDice && entry.dice.map((text) => <div class="hm-dice">{startSentence(text)}</div>)}
      </div>
    );
  }
}

export function Log({ page, say, repaint, log }: FightProps & { log: LogState }): VNode {
  const firstShown = indexOfKey(page.log, log.firstShownKey);

  function showAll(): void {
    if (firstShown < 1) return;
    Object.assign(log, { firstShownKey: undefined, isSilent: true });
    repaint();
  }

  function onScroll({ currentTarget: box }: { currentTarget: Element }): void {
    // The log rests at its end, so scrollTop counts down from 0.
    if (box.scrollHeight + box.scrollTop < box.clientHeight * 1.5) showAll();
  }

  const live = log.isSilent ? 'off' : 'polite';
  return (
    <div
      class="hm-log"
      role="log"
      aria-label={say('ui.log')}
      aria-live={live}
      tabindex={0}
      onFocus={showAll}
      onScroll={onScroll}
    >
      <div class="hm-entries">
        {page.log.map((entry, index) => (
          <Entry
            key={entry.key}
            entry={entry}
            isHidden={index < firstShown}
            isFresh={log.freshKeys.includes(entry.key)}
            showDice={page.showDice}
          />
        ))}
      </div>
    </div>
  );
}
