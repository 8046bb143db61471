import { h } from 'preact';
import type { App } from '../../../play/app';
import type { Call } from '../../../play/call';
import { continueAction } from '../../../play/fight/exits';
import type { MacroPlace } from '../../../play/outlet';
import { perform, type Act } from '../act';
import { moneyText } from '../naming';
import { membersOf } from '../party';
import { restAct } from '../rest';
import { actButton, refusalOf } from './act-button';
import { showScreen } from './screen';

/** `run` is for one that leads on. */
export function restOf(app: App, call: Call): { price: number; make(): Act; run?(): void } {
  const price = Number(call.options.price ?? 0);
  const leadsOn = call.options.next !== undefined;
  const make = (): Act => restAct(app, price, leadsOn);
  // As one press of a link, so that Back undoes the rest along with the going.
  const restAndGo = (): void => continueAction(app, call, 'next', () => perform(app, make)).run();
  return { price, make, run: leadsOn ? restAndGo : undefined };
}

export function showRest(app: App, call: Call, place: MacroPlace): void {
  membersOf(app);
  const { price, make, run } = restOf(app, call);
  const label = call.links.next?.label;
  showScreen(app, place, 'rest', call, (screen) => {
    const act = make();
    return {
      body: [
        actButton(screen, {
          ...(label ? { verb: 'rest.named', name: label, showsName: true } : { verb: 'rest' }),
          describedBy: screen.id,
          make,
          act,
          run,
        }),
        ' ',
        <span id={screen.id} class="hm-figures">
          {price > 0 && [<span>{moneyText(app, price)}</span>, ' ']}
          <span class="hm-refusal">{refusalOf(act)}</span>
        </span>,
      ],
    };
  });
}
