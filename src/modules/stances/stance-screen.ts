import { compact, rulesSection, rulesTerms } from '../../kernel/duel-presentation';
import type { Seat } from '../../kernel/fighter';
import { signed } from '../../kernel/notation';
import type { Card, RulesText, Screen, Telling, Toggle } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { BEATS, factorOf, meet, paidFor, penaltyOf, POWERS, STANCES, writePick } from './picks';
import type { Act, Config, PowerId, View } from './stance-types';
import { pickLabel, powerName, targetNames } from './stance-words';
import { foesOf } from './standings';

interface Prompt extends Pick<Screen, 'prompt' | 'choices' | 'toggles'> {
  /** By seat. */
  targets?: Card['target'][];
}

/** A draft holds power ids, "split", and the seats aimed at, the first target first. */
function pickPrompt(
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
  const lastTargets = view.last.find((act) => act.seat === seat)?.targets ?? [];
  const wanted = new Set([...draft.map(Number), ...lastTargets, ...foes]);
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
function answerPrompt(view: View, seat: Seat, options: readonly string[], telling: Telling): Prompt {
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

function cardOf({ rules, levelling, fighters }: View, fighter: View['fighters'][number], say: Say): Card {
  const { sheet, fell, bonus, place, levels } = fighter;
  const penalty = penaltyOf(rules, fighter);
  const states = {
    bonus: !fell && bonus,
    disarmed: !fell && penalty,
    place: fell && fighters.length > 2 && place,
    ready: fighter.unspent > 0,
    prize: sheet.prize,
  };
  return {
    meters: [
      { label: say('hp'), value: fighter.hp, max: fighter.maxHp },
      { label: say('ep'), value: fighter.ep, max: fighter.maxEp, pips: true },
    ].filter(({ max }) => max),
    stats: [
      { label: say('weapons'), value: fighter.armed ? say(sheet.weapons) : 0 },
      { label: say('levels'), value: levels.hp + levels.ep },
      { label: say(levelling), value: fighter.progress },
    ].filter(({ value }) => value),
    states: Object.entries(states).flatMap(([key, count]) => (count ? say(key, { count: Number(count) }) : [])),
    out: fell > 0,
  };
}

export function present(view: View, options: readonly string[], telling: Telling, draft: readonly string[]): Screen {
  const { say } = telling;
  const { seat, turns, fighters, last } = view;
  const promptFor = view.phase === 'pick' ? pickPrompt : answerPrompt;
  const ready = seat !== null && fighters[seat].unspent > 0;
  const { targets, ...asked }: Prompt =
    options.length && seat !== null ? promptFor(view, seat, options, telling, draft) : { prompt: '', choices: [] };
  return {
    status: say('round', { count: view.over ? turns || 1 : turns + 1 }),
    cards: fighters.map((fighter, each) => ({ ...cardOf(view, fighter, say), target: targets?.[each] })),
    ...(turns > 0 && {
      reveal: {
        key: turns,
        sides: last.map((act) => ({
          seat: act.seat,
          die: { face: act.face, sides: act.sides },
          label:
            pickLabel(telling, fighters[act.seat].sheet, act) + (act.bonus || act.penalty ? ` (${sumLabel(act)})` : ''),
          won: act.earned > 0 || act.dealt.some(Boolean),
        })),
      },
    }),
    legend: compact(...STANCES, 'same', ready && 'ready').map((key) => say(`${key}.rule`)),
    ...asked,
  };
}

/** "5", or "5+1−2=4". */
function sumLabel({ face, bonus, penalty, total }: Act): string {
  const changes = [bonus, -penalty].filter(Boolean).map(signed).join('');
  return changes ? `${face}${changes}=${total}` : `${face}`;
}

export function explain({ levelling, alwaysAsk, sheets }: Config, { say }: Telling): RulesText {
  const crowd = sheets.length > 2;
  // Each fighter may have a name of their own for a power.
  const powers = new Map(
    sheets.flatMap((sheet) =>
      sheet.powers.map((id) => [
        powerName(say, sheet, id),
        say(id === 'reroll' && alwaysAsk ? 'means.reroll.asked' : `means.${id}`),
      ]),
    ),
  );
  const labels = compact(...STANCES, crowd && 'split', 'hp', 'ep', levelling, 'levels', 'weapons', 'ready');
  return {
    sections: [
      rulesSection(say, 'round', 'rules.round', ...STANCES.map((stance) => `${stance}.rule`), 'same.rule'),
      ...(crowd ? [rulesSection(say, 'crowd', 'rules.crowd')] : []),
      rulesSection(say, 'powers', 'rules.powers'),
      rulesSection(say, 'levels', `means.${levelling}`, 'means.ready'),
    ],
    terms: [
      ...[...powers].map(([term, meaning]) => ({ term, meaning })),
      ...rulesTerms(say, [...labels, 'prize', 'out']),
      ...rulesTerms(say, compact('bonus', 'disarmed', crowd && 'place'), 'term.'),
    ],
  };
}
