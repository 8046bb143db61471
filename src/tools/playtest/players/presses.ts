/** All that a reader could do next, outside a fight's moves. */
import { nameFromId } from '../../../character/wording';
import type { Offer } from '../../../play/unseen';
import { handleOf, type Control } from '../page/controls';
import type { Journal } from '../journal';
import type { Told } from '../run-record';
import type { StoryPage } from '../page/story-page';
import type { FightOnPage, UnseenScreen } from './unseen-play';

export interface Press {
  label: string;
  /** The passage that it leads to, where that is known. */
  target?: string;
  /** It is made only if there is nothing else. */
  isLastResort?: boolean;
  control?: Control;
  told(): Told | undefined;
  make(): void | Promise<void>;
}

export const pressOfControl = (control: Control, page: StoryPage): Press => ({
  label: control.label,
  target: control.target,
  isLastResort: control.restarts,
  control,
  told: () => ({ type: 'press', label: control.label, handle: handleOf(control.element), key: control.key }),
  make: () => page.operate(control),
});

/** Rematch is a way on only for one who has yet to win, in a fight whose win leads somewhere. */
export function exitsOf({ shown, fight, actions }: FightOnPage): Press[] {
  const mayLeadOn = fight.result?.outcome !== 'win' && Boolean(shown.plan.options.win);
  return actions.flatMap((action): Press[] => {
    if (action.type !== 'exit' || (action.id === 'rematch' && !mayLeadOn)) return [];
    const { id, label } = action;
    return [{ label, told: () => ({ type: 'move', action: id, label }), make: () => shown.leave(fight, action) }];
  });
}

export function pressOfOffer({ name, call }: UnseenScreen, offer: Offer, journal: Journal): Press {
  const { act, id, member, user } = offer;
  const label = [nameFromId(act), id, member && (id ? `(${member})` : member)].filter(Boolean).join(' ');
  return {
    label,
    told: () => ({ type: 'act', label, screen: name, link: call.options.link?.toString(), act, id, member, user }),
    make() {
      if (/^(buy|wear|use)$/.test(act))
        for (const kind of user ? ['maneuver'] : ['item', 'gear']) journal.wanted.add(`${kind} ${id}`);
      const text = offer.run();
      if (text) journal.tell({ type: 'text', text });
    },
  };
}

export const waitingOn = (page: StoryPage, journal: Journal): Press => ({
  label: 'Wait',
  told: () => undefined,
  async make() {
    const told: Told = { type: 'wait', ms: 0 };
    journal.tell(told);
    told.ms = await page.wait();
  },
});
