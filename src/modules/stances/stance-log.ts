import { duelFact, meetingFact } from '../../flavor/duel-facts';
import { FORM, mentionOf } from '../../flavor/sentence';
import { woundTags, type Beat, type Fact, type Moment } from '../../kernel/beat';
import { addedTerms, compact, withMinus } from '../../kernel/duel-presentation';
import { required } from '../../kernel/mistake';
import type { Telling } from '../../kernel/screen';
import { inSentence, startSentence } from '../../kernel/words';
import { POWER_IDS, STANCES, targetsOf } from './picks';
import type { Act, Config, DuelistSheet, Event } from './stance-types';
import { pickLabel, powerName, powersLabel } from './stance-words';

/** The dice decide only between two of one stance. */
function rivalsOf(act: Act, acts: Act[]): Act[] {
  return targetsOf(act, acts).filter(({ stance }) => stance === act.stance);
}

function factsOf(act: Act, acts: Act[], sheet: DuelistSheet, telling: Telling): string {
  const { say, names } = telling;
  const blows = act.targets.flatMap((seat, place) =>
    act.dealt[place] ? say('dealt', { count: act.dealt[place], name: inSentence(names[seat]) }) : [],
  );
  // A blow names its target, so the pick need not.
  const pick = blows.length === act.targets.length ? powersLabel(telling, sheet, act) : pickLabel(telling, sheet, act);
  const rivals = rivalsOf(act, acts).map(({ total }) => withMinus(total));
  const facts = compact(
    rivals.length ? say('contest', { pick, total: withMinus(act.total), theirs: say.list(rivals, 'comma') }) : pick,
    act.healed && say('healed', { count: act.healed }),
    ...blows,
    act.hp && act.earned && say('bonus', { count: act.earned }),
  );
  return say.list(facts, 'comma');
}

/** A round's bare facts, a line for each fighter, for a story that has reworded those and not the sentences. */
function summaryOf(acts: Act[], sheets: DuelistSheet[], telling: Telling): string[] {
  const { say, names } = telling;
  const line = ({ seat }: Act, facts: string): string => say('facts', { name: names[seat], facts });
  return [
    ...acts.map((act) => line(act, factsOf(act, acts, sheets[act.seat], telling))),
    ...acts.filter(({ hp }) => !hp).map((act) => line(act, `${say('lost', { count: act.taken })}, ${say('out')}`)),
  ];
}

/** Every moment of a round, each sort in the order told. */
interface RoundMoments {
  powers: Moment[];
  meetings: Moment[];
  knockouts: Moment[];
}

function sentencesOf(acts: Act[], { powers, meetings, knockouts }: RoundMoments, telling: Telling): Fact[] {
  const { say } = telling;
  // In a crowd there is no room for more than the facts.
  const isPair = acts.length === 2;
  const actOf = (seat?: number): Act => required(acts.find((act) => act.seat === seat));
  /** One sentence for all who have the same value, but for those with none. */
  const each = (key: string, valueOf: (act: Act) => string | number | false | undefined): Fact[] =>
    [...new Set(acts.map(valueOf))].flatMap((value) => {
      if (!value) return [];
      const seats = acts.flatMap((act) => (valueOf(act) === value ? act.seat : []));
      const all = { who: say.list(seats.map((seat) => mentionOf(telling, seat).who)), form: FORM.plural };
      const values = { count: value, pick: value, ...(seats.length > 1 && all) };
      return duelFact(telling, `summary.${key}`, { actor: seats[0], values });
    });
  const meeting = (moment: Moment): Fact => {
    const [act, target] = [actOf(moment.actor), actOf(moment.target)];
    const [stance, other] = [say(act.stance), say(target.stance)];
    const totals = { pick: stance, total: withMinus(act.total), theirs: withMinus(target.total) };
    const fact = meetingFact(telling, moment, {
      pick: act.stance === target.stance ? say('contest', totals) : stance,
      other,
    });
    return isPair ? { ...fact, text: `${moment.values?.meeting} ${startSentence(fact.text)}` } : fact;
  };
  return [
    ...powers.map((moment) => {
      const values = { ...moment.values, ...(!isPair && { effect: '' }) };
      return duelFact(telling, 'summary.power', { ...moment, values }, moment, String(moment.values?.power));
    }),
    ...each('healed', ({ healed }) => healed),
    ...meetings.map(meeting),
    ...each(
      'pick',
      ({ seat, stance }) => meetings.every(({ actor, target }) => actor !== seat && target !== seat) && say(stance),
    ),
    ...each('earned', ({ hp, earned }) => hp && earned),
    ...knockouts.map((moment) => duelFact(telling, 'summary.falls', { actor: moment.target }, moment)),
  ];
}

function diceOf(acts: Act[], { say, names }: Telling): string[] {
  const lines = acts.map(({ seat, sides, first = 0, face, bonus, penalty, total }) => {
    const terms = addedTerms([say('term.earned'), bonus], [say('term.disarmed'), -penalty]);
    const sum = terms ? `${face}${terms} = ${withMinus(total)}` : face;
    return say('facts', { name: names[seat], facts: say(first ? 'rerolled' : 'die', { sides, first, sum }) });
  });
  return acts.some((act) => rivalsOf(act, acts).length) ? lines : [...lines, say('dice.idle')];
}

/** Lines of each sort in one round, though every blow that lands is told. The sentences still give every fact. */
const MOST_LINES = 3;

export const tags = (): Record<string, readonly string[]> => ({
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
function nearestToPeople(moments: Moment[], most: number = Infinity): Moment[] {
  const nearest = ({ actor = 0, target = actor }: Moment): number => Math.min(actor, target);
  return moments.sort((a, b) => nearest(a) - nearest(b)).slice(0, most);
}

export function describe({ sheets }: Config, event: Event, telling: Telling): Beat {
  const { say } = telling;
  if (event.type === 'level') {
    const { seat, gain, hp, ep } = event;
    const levelTags = { gain: [`gain-${gain}`], style: [`style-${sheets[seat].style}`] };
    const moment = { name: 'level', actor: seat, tags: levelTags };
    const values = { hp, ep };
    return {
      moments: [moment],
      summary: [duelFact(telling, 'levelled', { actor: seat, values }, moment, say('figure.level', values))],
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
    const targets = targetsOf(act, acts);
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
  const toldOthers = nearestToPeople(others, Math.max(0, MOST_LINES - landed.length));
  const told = meetings.filter((meeting) => landed.includes(meeting) || toldOthers.includes(meeting));
  const most = acts.length > 2 ? 1 : MOST_LINES;
  const isBare =
    ['facts', 'dealt', 'healed', 'lost'].some((key) => say.own(`stances.${key}`)) && !say.own('stances.summary.hit');
  return {
    moments: [
      ...nearestToPeople(powers, most),
      ...nearestToPeople(told),
      ...nearestToPeople(rearms, most),
      ...nearestToPeople(knockouts),
    ],
    summary: isBare
      ? summaryOf(acts, sheets, telling)
      : sentencesOf(acts, { powers, meetings: nearestToPeople(meetings), knockouts }, telling),
    dice: diceOf(acts, telling),
  };
}
