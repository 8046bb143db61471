/** The bag, on the party's sheet. Each thing has a button for each member who might use it or wear it. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { contentsOf } from '../bag';
import type { Good } from '../goods';
import type { MemberSheet } from '../member';
import { isUsableBetweenFights, useAct } from '../use';
import { wearAct } from '../wear';
import { actButton } from './act-button';
import { comparisonView, goodRow, slotText } from './good-row';
import { pickMembers } from './member-picker';
import { pagedList } from './paged-list';
import type { Screen } from './screen';

const rankOf = (good: Good): number => (isUsableBetweenFights(good) ? 0 : good.kind === 'gear' ? 1 : 2);

function buttonFor(screen: Screen, good: Good, { id, person, card }: MemberSheet, isAlone: boolean): VNode {
  const { app, say } = screen;
  const isGear = good.kind === 'gear';
  const outlook = (): ComponentChildren =>
    isGear
      ? comparisonView(screen, id, good)
      : card.meters
          .map((meter) => say('meter', { label: meter.label, value: meter.value, max: meter.max }))
          .join(say('comma'));
  return actButton(screen, {
    key: id,
    verb: isGear ? 'wear' : 'use',
    name: good.name,
    detail: (refusal) => [!isAlone && say('member', { name: person.name }), refusal ?? outlook()],
    make: () => (isGear ? wearAct(app, id, good.id) : useAct(app, good.id, id)),
  });
}

export function bagView(screen: Screen, members: MemberSheet[], canAct: boolean): VNode {
  const { app, say } = screen;
  const items = contentsOf(app).sort((one, other) => rankOf(one.good) - rankOf(other.good));
  const hasButtons = (good: Good): boolean => canAct && rankOf(good) < 2;
  const { picked, picker } = pickMembers(screen, members);

  function buttonsFor(good: Good): VNode[] {
    if (good.kind === 'gear' || good.options.target !== 'all-allies')
      return picked.map((member) => buttonFor(screen, good, member, members.length === 1));
    const make = (): ReturnType<typeof useAct> => useAct(app, good.id, members[0].id);
    return [actButton(screen, { verb: 'use', name: good.name, make, detail: (refusal) => refusal ?? say('everyone') })];
  }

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
