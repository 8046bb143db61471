/** The bag, on the party's sheet. Each thing has a button for each member who might use it or wear it. */
import { h, type VNode } from 'preact';
import type { Good } from '../goods';
import type { MemberSheet } from '../member';
import { isUsableBetweenFights, useAct } from '../use';
import { wearAct } from '../wear';
import { actButton } from './act-button';
import { comparisonView, contentsByName, goodRow, slotText } from './good-row';
import { pickMembers } from './member-picker';
import { mendButtons } from './mend-buttons';
import { pagedList } from './paged-list';
import type { Screen } from './screen';

const rankOf = (good: Good): number => (isUsableBetweenFights(good) ? 0 : good.kind === 'gear' ? 1 : 2);

function wearButton(screen: Screen, good: Good, { id, person }: MemberSheet, isAlone: boolean): VNode {
  return actButton(screen, {
    key: id,
    verb: 'wear',
    name: good.name,
    detail: (refusal) => [
      !isAlone && screen.say('member', { name: person.name }),
      refusal ?? comparisonView(screen, id, good),
    ],
    make: () => wearAct(screen.app, id, good.id),
  });
}

export function bagView(screen: Screen, members: MemberSheet[], canAct: boolean): VNode {
  const { app, say } = screen;
  const items = contentsByName(app).sort((one, other) => rankOf(one.good) - rankOf(other.good));
  const hasButtons = (good: Good): boolean => canAct && rankOf(good) < 2;
  const { picked, picker } = pickMembers(screen, members);

  const buttonsFor = (good: Good): VNode[] =>
    good.kind === 'gear'
      ? picked.map((member) => wearButton(screen, good, member, members.length === 1))
      : mendButtons(screen, good.name, picked, good.options.target === 'all-allies', (id) => useAct(app, good.id, id));

  const title = say('bag');
  return (
    <div key="bag">
      <h3>{title}</h3>
      {items.some(({ good }) => hasButtons(good)) && picker}
      {pagedList(screen, {
        key: 'bag',
        title,
        items,
        nameOf: ({ good }) => good.name,
        row: ({ good, count }) =>
          goodRow(screen, good, {
            facts: [say('count', { count }), slotText(screen, good)],
            under: hasButtons(good) && <div class="hm-uses">{buttonsFor(good)}</div>,
          }),
        empty: say('empty'),
      })}
    </div>
  );
}
