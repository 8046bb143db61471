import { woundTags, type Beat, type Moment } from '../../kernel/beat';
import { ownTelling } from '../../kernel/ruleset-words';
import type { Telling } from '../../kernel/screen';
import { diceOf, summaryOf } from './facts';
import { powerName } from './labels';
import { POWER_IDS } from './powers';
import { actOf } from './round';
import { STANCES } from './stances';
import type { Act, Config, Event } from './types';
import { ID, MOMENTS } from './words';

/** Lines of each sort in one round, though every blow that lands is told. The summary still gives every fact. */
const MOST_LINES = 3;

export const tags = (): Record<string, readonly string[]> => ({
  moment: MOMENTS,
  stance: STANCES,
  against: STANCES.map((stance) => `against-${stance}`),
  power: POWER_IDS,
  hands: ['armed', 'unarmed'],
  style: ['style-powers', 'style-pure'],
  gain: ['gain-hp', 'gain-ep'],
});

/** The moment that tells `act` against `target`, unless the target's own moment tells it better. */
function meetingName(act: Act, target: Act, damage: number): string | false {
  const answer: number | undefined = target.dealt[target.targets.indexOf(act.seat)];
  // Of two fighters with equal parts in a meeting, the earlier seat tells it.
  const tells = answer === undefined || act.seat < target.seat;
  if (act.stance !== 'defend') return damage ? (answer === damage ? tells && 'clash' : 'hit') : !answer && 'miss';
  return (
    target.stance === 'defend' &&
    (act.total > target.total ? 'taunt' : act.total === target.total && tells && 'standoff')
  );
}

/** The few that come closest to the first seats, where the people sit. */
function foremost(moments: Moment[], most: number): Moment[] {
  const nearest = ({ actor = 0, target = actor }: Moment): number => Math.min(actor, target);
  return moments.sort((a, b) => nearest(a) - nearest(b)).slice(0, most);
}

export function describe({ rules, sheets }: Config, event: Event, told: Telling): Beat {
  const telling = ownTelling(ID, told, rules);
  const { say, names } = telling;
  if (event.type === 'level') {
    const { seat, gain, hp, ep } = event;
    return {
      moments: [
        { name: 'level', actor: seat, tags: { gain: [`gain-${gain}`], style: [`style-${sheets[seat].style}`] } },
      ],
      summary: say('levelled', { name: names[seat], hp, ep }),
    };
  }

  const { acts } = event;
  const moment = (name: string, act: Act, target: Act, damage: number = 0): Moment => ({
    name,
    actor: act.seat,
    target: target.seat,
    tags: {
      stance: [act.stance],
      against: [`against-${target.stance}`],
      power: act.powers,
      hands: [act.wields || name === 'rearm' ? 'armed' : 'unarmed'],
      style: [`style-${sheets[act.seat].style}`],
      ...woundTags(damage, target.hp, target.maxHp),
    },
    values: { damage },
  });
  const powers: Moment[] = [];
  const meetings: Moment[] = [];
  const knockouts: Moment[] = [];
  const rearms: Moment[] = [];
  for (const act of acts) {
    const targets = act.targets.map((seat) => actOf(acts, seat) as Act);
    for (const id of act.powers) {
      const values = { power: powerName(say, sheets[act.seat], id), effect: say(`${id}.effect`) };
      powers.push({ ...moment('power', { ...act, powers: [id] }, targets[0]), values });
    }
    targets.forEach((target, i) => {
      const name = meetingName(act, target, act.dealt[i]);
      if (!name) return;
      const damage = act.dealt[i];
      const values = { damage, meeting: say(`meeting.${act.stance}.${target.stance}`) };
      meetings.push({ ...moment(name, act, target, damage), values });
    });
    if (act.rearmed) rearms.push(moment('rearm', act, targets[0]));
    if (!act.hp) {
      const blow = ({ dealt, targets }: Act): number => dealt[targets.indexOf(act.seat)] ?? 0;
      const hardest = acts.reduce((best, other) => (blow(other) > blow(best) ? other : best));
      knockouts.push(moment('knockout', hardest, act, blow(hardest)));
    }
  }

  const landed = meetings.filter(({ values }) => values?.damage);
  const others = meetings.filter((meeting) => !landed.includes(meeting));
  const inProse = [...landed, ...foremost(others, Math.max(0, MOST_LINES - landed.length))];
  const crowd = acts.length > 2;
  return {
    moments: [
      ...foremost(powers, crowd ? 1 : MOST_LINES),
      ...foremost(
        meetings.filter((meeting) => inProse.includes(meeting)),
        Infinity,
      ),
      ...foremost(rearms, crowd ? 1 : MOST_LINES),
      ...foremost(knockouts, Infinity),
    ],
    summary: summaryOf(acts, sheets, telling),
    dice: diceOf(acts, telling),
  };
}
