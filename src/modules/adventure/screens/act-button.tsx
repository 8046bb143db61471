import { h, type ComponentChildren, type VNode } from 'preact';
import { Button } from '../../../view/button';
import { perform, type Act } from '../act';
import type { Screen } from './screen';

const NAME = '\u0000';

export interface ActButton {
  key?: string;
  /** The key of its label, in which `{name}` is the object. */
  verb: string;
  name?: string;
  /** The panel look leaves the object to screen readers, unless nothing beside the button names it. */
  showsName?: boolean;
  /** For screen readers, where each member has such a button. */
  member?: string;
  /** A second line. It is given why the act cannot be done, if it cannot. */
  detail?(refusal?: string): ComponentChildren;
  describedBy?: string;
  make(): Act;
  /** What `make` gives now, where the caller has needed that already. */
  act?: Act;
  /** In place of doing the act and staying. */
  run?(): void;
}

export const refusalOf = (act: Act): string | undefined => ('refusal' in act ? act.refusal : undefined);

function labelOf({ say, prose }: Screen, { verb, name = '', showsName, member }: ActButton): ComponentChildren {
  const [before, after] = say(verb, { name: prose || showsName ? name : NAME }).split(NAME);
  return [
    before,
    after !== undefined && <span class="haymaker-hidden">{name}</span>,
    after,
    member && <span class="haymaker-hidden">{say('whose', { member })}</span>,
  ];
}

/** The act is made again at the press, so it is never one that the story has since withdrawn. */
export function actButton(screen: Screen, button: ActButton): VNode {
  const { app, prose } = screen;
  const { key, verb, make, act = make(), describedBy } = button;
  const refusal = refusalOf(act);
  const detail = button.detail?.(refusal);

  function step(): string | undefined {
    const why = refusalOf(make());
    if (why) screen.redraw();
    else if (button.run) button.run();
    else return perform(app, make);
    return why;
  }

  return (
    <Button
      key={key ?? verb}
      data-action={verb}
      label={labelOf(screen, button)}
      prose={prose}
      aria-disabled={refusal ? true : undefined}
      aria-describedby={describedBy}
      run={() => screen.press(step)}
    >
      {detail && [' ', <small>{detail}</small>]}
    </Button>
  );
}
