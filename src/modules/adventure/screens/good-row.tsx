/** An item or a piece of gear in a list. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { nameFromId } from '../../../character/wording';
import { startSentence } from '../../../kernel/words';
import type { App } from '../../../play/app';
import { pictureOf } from '../../../view/card';
import { contentsOf } from '../bag';
import { careerOf } from '../career';
import type { Good } from '../goods';
import { effectText } from '../naming';
import { comparison, displacedBy } from '../wear';
import { commaList, type Screen } from './screen';

interface RowParts {
  /** Short facts, such as a price. A button may be described by `id`, which they get. */
  facts?: (string | false | undefined)[];
  id?: string;
  why?: string;
  /** The button beside it, and what goes under it. */
  beside?: ComponentChildren;
  under?: ComponentChildren;
  /** Leaves out its `about`. */
  isBrief?: boolean;
}

export function contentsByName(app: App): ReturnType<typeof contentsOf> {
  // Not a constant of the file: a page's first collator takes 7 ms, which start-up need not pay.
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return contentsOf(app).sort(
    ({ good: one }, { good: other }) => compare(one.name, other.name) || compare(one.id, other.id),
  );
}

/** Empty for gear that has a slot to itself. */
export const slotText = ({ say }: Screen, { id, slots }: Good): string =>
  commaList(say, slots.filter((slot) => slot !== id).map(nameFromId));

export function goodRow(screen: Screen, good: Good, { facts = [], id, why, beside, under, isBrief }: RowParts): VNode {
  const { app, prose } = screen;
  const about = [!isBrief && good.about, effectText(app, good.id)].filter(Boolean).join(' ');
  return (
    <li key={good.id} class="hm-row" data-id={good.id}>
      {good.icon && !prose && <span class="hm-icon">{pictureOf(app.host.imageUrl(good.icon))}</span>}
      <div class="hm-what">
        <b>{startSentence(good.name)}</b>{' '}
        <span id={id} class="hm-figures">
          {facts.map((fact) => fact && [<span>{fact}</span>, ' '])}
          {why && <span class="hm-refusal">{why}</span>}
        </span>{' '}
        {about && <small>{about}</small>}
      </div>
      {beside}
      {under}
    </li>
  );
}

const figure = (value: number): string => String(value).replace('-', '−');

/** "Power 2 → 4, Speed 3 → 2, in place of Sword". Undefined if it is not for them. */
export function comparisonView({ app, say }: Screen, member: string, piece: Good): ComponentChildren {
  const changes = comparison(app, member, piece.id)?.map(({ label, from, to }, index) => [
    index > 0 && say('comma'),
    <span class="hm-change" data-way={to > from ? 'up' : 'down'}>
      {say('change', { label, from: figure(from), to: figure(to) })}
    </span>,
  ]);
  const names = commaList(
    say,
    displacedBy(careerOf(app, member), piece).map(({ name }) => name),
  );
  return changes && [changes.length ? changes : say('no-change'), names && say('replaces', { names })];
}
