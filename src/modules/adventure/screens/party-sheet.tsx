import { h } from 'preact';
import type { App } from '../../../play/app';
import type { Call } from '../../../play/call';
import { cardInFight } from '../../../play/fight/card-in-fight';
import { loadFight } from '../../../play/fight/saved-fight';
import type { MacroPlace } from '../../../play/outlet';
import { moneyOf } from '../bag';
import { memberOf, type MemberSheet } from '../member';
import { moneyText } from '../naming';
import { membersOf } from '../party';
import { runningBattle } from '../walking-out';
import { bagView } from './bag-view';
import { memberView } from './member-view';
import { showScreen } from './screen';
import { spellsView } from './spells-view';

/** A running fight holds their meters. */
function asInFight(app: App, member: MemberSheet): MemberSheet {
  const fight = loadFight(app);
  const seat = fight?.people.findIndex(({ id }) => id === member.id) ?? -1;
  return fight && seat >= 0 ? { ...member, card: cardInFight(app, fight, seat).card } : member;
}

export function showPartySheet(app: App, call: Call, place: MacroPlace): void {
  membersOf(app);
  showScreen(app, place, 'party', call, (screen) => {
    const canAct = !runningBattle(app);
    const members = membersOf(app).map((id) => (canAct ? memberOf(app, id) : asInFight(app, memberOf(app, id))));
    return {
      money: moneyText(app, moneyOf(app)),
      title: String(call.options.name ?? screen.say('party')),
      body: [
        !canAct && <p class="hm-empty">{screen.say('fighting')}</p>,
        <div key="members" class="hm-members">
          {members.map((member) => memberView(screen, member, canAct))}
        </div>,
        canAct && spellsView(screen, members),
        bagView(screen, members, canAct),
      ],
    };
  });
}
