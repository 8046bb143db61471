import { ownTelling } from '../../kernel/ruleset-words';
import type { Card, Screen, Telling } from '../../kernel/screen';
import type { Say } from '../../kernel/words';
import { answerPrompt, pickPrompt, type Prompt } from './choices';
import { pickLabel, sumLabel } from './labels';
import { penaltyOf } from './powers';
import { STANCES } from './stances';
import type { View } from './types';
import { ID } from './words';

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

export function present(view: View, options: readonly string[], told: Telling, draft: readonly string[]): Screen {
  const telling = ownTelling(ID, told, view.rules);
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
    legend: [...STANCES, 'same', ...(ready ? ['ready'] : [])].map((key) => say(`${key}.rule`)),
    ...asked,
  };
}
