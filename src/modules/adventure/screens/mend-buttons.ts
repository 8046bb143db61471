import type { VNode } from 'preact';
import { partyOf } from '../party';
import type { Act } from '../act';
import type { MemberSheet } from '../member';
import { actButton } from './act-button';
import { commaList, type Screen } from './screen';

/** A button for each member whom an item or a maneuver might mend, or one for them all. */
export function mendButtons(
  screen: Screen,
  name: string,
  members: MemberSheet[],
  isForAll: boolean,
  actOn: (member: string) => Act,
): VNode[] {
  const { app, say } = screen;
  const isAlone = isForAll || partyOf(app).members.length === 1;
  const outlook = ({ card: { meters, states } }: MemberSheet): string =>
    commaList(say, [...meters.map(({ label, value, max }) => say('meter', { label, value, max })), ...states]);
  return members.slice(0, isForAll ? 1 : undefined).map((member) =>
    actButton(screen, {
      key: member.id,
      verb: 'use',
      name,
      detail: (refusal) => [
        !isAlone && say('member', { name: member.person.name }),
        refusal ?? (isForAll ? say('everyone') : outlook(member)),
      ],
      make: () => actOn(member.id),
    }),
  );
}
