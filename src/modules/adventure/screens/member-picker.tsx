/** Whom a list of goods speaks of: everyone in a small party, and one at a time in a large one. */
import { h, type ComponentChildren } from 'preact';
import { startSentence } from '../../../kernel/words';
import { Button } from '../../../view/button';
import type { MemberSheet } from '../member';
import type { Screen } from './screen';

const MOST_AT_ONCE = 4;

export function pickMembers(
  screen: Screen,
  members: MemberSheet[],
): { picked: MemberSheet[]; picker?: ComponentChildren } {
  if (members.length <= MOST_AT_ONCE) return { picked: members };
  const picked = members.find(({ id }) => id === screen.member) ?? members[0];

  function pick(id: string): undefined {
    screen.member = id;
    screen.redraw();
  }

  const picker = (
    <div key="picker" class="hm-picker" role="group" aria-label={screen.say('picker')}>
      {members.map(({ id, person }) => (
        <Button
          key={id}
          label={screen.say('pick', { name: startSentence(person.name) })}
          prose={screen.prose}
          aria-pressed={id === picked.id}
          run={() => screen.press(() => pick(id))}
        />
      ))}
    </div>
  );
  return { picked: [picked], picker };
}
