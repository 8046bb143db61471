/** A list that shows a page at a time, and can be searched, once it is long. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { Button } from '../../../view/button';
import type { Screen } from './screen';

const MOST_UNPAGED = 20;
const PAGE_SIZE = 10;

interface List<Item> {
  /** Tells it from the screen's other lists. */
  key: string;
  title: string;
  items: Item[];
  nameOf(item: Item): string;
  /** It is called only for those on the page. */
  row(item: Item, id: string): VNode;
  empty: string;
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

export function pagedList<Item>(
  screen: Screen,
  { key, title, items, nameOf, row, empty }: List<Item>,
): ComponentChildren {
  const { say, prose } = screen;
  const id = `${screen.id}-${key}`;
  const place = (screen.lists[key] ??= { page: 0, search: '' });
  const sought = plain(place.search);
  const matching = (text: string): Item[] =>
    text ? items.filter((item) => plain(nameOf(item)).includes(text)) : items;
  const found = matching(sought);
  const size = items.length > MOST_UNPAGED ? PAGE_SIZE : MOST_UNPAGED;
  const pages = Math.max(1, Math.ceil(found.length / size));
  const page = Math.min(place.page, pages - 1);
  const shown = found.slice(page * size, (page + 1) * size);

  function turn(by: number): string {
    place.page = (page + by + pages) % pages;
    screen.redraw();
    return say('page', { page: place.page + 1, pages });
  }

  function search(text: string): string {
    Object.assign(place, { search: text, page: 0 });
    screen.redraw();
    return say('found', { count: matching(plain(text)).length });
  }

  /** From the foot of a page, the reader goes on at the head of the next. */
  function turnFromFoot(): void {
    screen.press(() => turn(1));
    const head = document.getElementById(id);
    head?.querySelector<HTMLElement>('[data-action=next]')?.focus({ preventScroll: true });
    head?.scrollIntoView?.({ block: 'start' });
  }

  const pager = (action: string, run: () => void): VNode => (
    <Button key={action} data-action={action} label={say(action)} prose={prose} run={run} />
  );

  return [
    (items.length > MOST_UNPAGED || place.search) && (
      <div key="pager" id={id} class="hm-pager" role="group" aria-label={say('pages', { title })}>
        <input
          type="search"
          value={place.search}
          placeholder={say('search')}
          aria-label={say('search.in', { title })}
          onInput={({ currentTarget: { value } }) => screen.press(() => search(value))}
        />
        {pages > 1 && (
          <span>
            {pager('previous', () => screen.press(() => turn(-1)))}
            <small>{say('page', { page: page + 1, pages })}</small>
            {pager('next', () => screen.press(() => turn(1)))}
          </span>
        )}
      </div>
    ),
    shown.length ? (
      <ul key="rows" class="hm-rows" aria-label={title}>
        {shown.map((item, index) => row(item, `${id}-${index}`))}
      </ul>
    ) : (
      <p key="empty" class="hm-empty">
        {sought ? say('found', { count: 0 }) : empty}
      </p>
    ),
    page < pages - 1 && pager('onward', turnFromFoot),
  ];
}
