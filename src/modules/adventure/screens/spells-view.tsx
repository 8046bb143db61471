/** On the party's sheet, the maneuvers with which members can mend each other between fights. */
import { h, type ComponentChildren } from 'preact';
import { startSentence } from '../../../kernel/words';
import type { MemberSheet } from '../member';
import { castAct } from '../use';
import { mendButtons } from './mend-buttons';
import { pickMembers } from './member-picker';
import type { Screen } from './screen';

export function spellsView(screen: Screen, members: MemberSheet[]): ComponentChildren {
  const { app, say } = screen;
  const { picked, picker } = pickMembers(screen, members);
  const rows = members.flatMap((user) =>
    user.maneuvers
      .filter(({ mends }) => mends)
      .map(({ id, name, about, mends }) => (
        <li key={`${user.id} ${id}`} class="hm-row" data-id={id}>
          <div class="hm-what">
            <b>{startSentence(say('spell', { name, member: user.person.name }))}</b> <small>{about}</small>
          </div>
          <div class="hm-uses">
            {mendButtons(screen, name, mends === 'self' ? [user] : picked, mends === 'all-allies', (member) =>
              castAct(app, user.id, id, member),
            )}
          </div>
        </li>
      )),
  );
  return (
    rows.length > 0 && (
      <div key="spells">
        <h3>{say('spells')}</h3>
        {picker}
        <ul class="hm-rows">{rows}</ul>
      </div>
    )
  );
}
