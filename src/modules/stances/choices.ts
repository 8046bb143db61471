import type { Seat } from '../../kernel/fighter';
import type { Card, Screen, Telling, Toggle } from '../../kernel/screen';
import { pickLabel, powerName, targetNames } from './labels';
import { foesOf } from './options';
import { writePick } from './pick';
import { factorOf, paidFor, POWERS } from './powers';
import { actOf } from './round';
import { BEATS, meet, STANCES } from './stances';
import type { PowerId, View } from './types';

export interface Prompt extends Pick<Screen, 'prompt' | 'choices' | 'toggles'> {
  /** By seat. */
  targets?: Card['target'][];
}

/** A draft holds power ids, "split", and the seats aimed at, the first target first. */
export function pickPrompt(
  view: View,
  seat: Seat,
  options: readonly string[],
  telling: Telling,
  draft: readonly string[],
): Prompt {
  const { say, names } = telling;
  const { rules, fighters } = view;
  const me = fighters[seat];
  const foes = foesOf(fighters, seat);
  const split = draft.includes('split') && foes.length > 1;
  const wanted = new Set([...draft.map(Number), ...(actOf(view.last, seat)?.targets ?? []), ...foes]);
  const aimed = [...wanted].filter((foe) => foes.includes(foe)).slice(0, split ? 2 : 1);
  const [first] = aimed;

  // A power that a change of target has ruled out is dropped.
  const powers: PowerId[] = [];
  const fits = (id: PowerId): boolean =>
    options.includes(writePick({ stance: 'defend', targets: [first], powers: [...powers, id] }));
  for (const id of me.sheet.powers) if (draft.includes(id) && fits(id)) powers.push(id);

  const pressed: string[] = split ? [...powers, 'split'] : powers;
  const switchOf = (id: string, label: string, unavailable: string | false): Toggle => ({
    label,
    hint: say(`${id}.hint`),
    on: pressed.includes(id),
    draft: [
      ...(pressed.includes(id) ? pressed.filter((other) => other !== id) : [...pressed, id]),
      ...aimed.map(String),
    ],
    unavailable: unavailable ? say(unavailable) : undefined,
  });
  const powerToggles = me.sheet.powers
    .filter((id) => id !== 'reroll' || !view.alwaysAsk)
    .map((id) => {
      const reason = POWERS[id].allowed?.(me, fighters[first]) === false ? `${id}.no` : 'no-ep';
      return switchOf(id, powerName(say, me.sheet, id), !fits(id) && reason);
    });
  const aimAt = (foe: Seat): Card['target'] =>
    names.length > 2 && foes.includes(foe)
      ? { picked: aimed.includes(foe), draft: [...pressed, `${foe}`, ...aimed.map(String)] }
      : undefined;

  return {
    prompt: say(powers.includes('reroll') ? 'pick.peek' : 'pick'),
    targets: names.map((_, foe) => aimAt(foe)),
    toggles: [
      {
        label: say('target'),
        toggles: names.length > 2 ? [switchOf('split', say('split'), foes.length < 2 && 'split.no')] : [],
      },
      { label: say(`style.${me.sheet.style}`), toggles: powerToggles },
    ].filter(({ toggles }) => toggles.length),
    choices: STANCES.map((stance) => {
      const targets = stance === 'all-out' ? aimed : [first];
      const [damage, bonus] = meet(rules, stance, BEATS[stance], 0, targets.length > 1);
      return {
        option: writePick({ stance, targets, powers }),
        label: say(stance),
        figure: say(damage ? 'damage' : 'bonus', { count: (damage || bonus) * factorOf(powers) }),
        hint: names.length > 2 ? targetNames(telling, targets) : say(`${stance}.hint`),
      };
    }),
  };
}

/** The question after the roll, or the offer of a level. */
export function answerPrompt(view: View, seat: Seat, options: readonly string[], telling: Telling): Prompt {
  const { say } = telling;
  const { own } = view;
  const { sheet } = view.fighters[seat];
  const powers = paidFor(own?.powers ?? []);
  return {
    prompt: own
      ? say('rolled', { face: own.face, pick: pickLabel(telling, sheet, { ...own, powers }) })
      : say('comeback'),
    choices: options.map((option) => ({
      option,
      label: option === 'reroll' ? powerName(say, sheet, option) : say(`choose.${option}`),
      hint: say(`choose.${option}.hint`),
      ...(own && option !== 'reroll' && { die: { face: own.face, sides: own.sides } }),
    })),
  };
}
