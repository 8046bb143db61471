/** One member's part of the party's sheet. */
import { h, type ComponentChildren, type VNode } from 'preact';
import { signed } from '../../../kernel/notation';
import { startSentence } from '../../../kernel/words';
import { pictured } from '../../../play/fight/card-in-fight';
import { CardContent, meterRole, phrasesOf, tint } from '../../../view/card';
import { flag } from '../../../view/dom';
import { fightPartsOf } from '../../../view/fight-props';
import { goodOf } from '../goods';
import type { MemberSheet } from '../member';
import { partyOf } from '../party';
import { spendAct } from '../points';
import { moveAct } from '../roster';
import { takeOffAct } from '../wear';
import { actButton } from './act-button';
import { goodRow, slotText } from './good-row';
import { commaList, type Screen } from './screen';

/** Gear has rows of its own. A stat that points can buy shows even at its default. */
function cardOf({ card, points, stats }: MemberSheet): MemberSheet['card'] {
  const labels = [...card.meters, ...card.stats].map(({ label }) => label);
  const bought = points.stats.filter(({ label }) => !card.out && !labels.includes(label));
  return {
    ...card,
    effects: card.effects?.filter(({ kind }) => kind !== 'gear'),
    stats: [...card.stats, ...bought.map(({ id, label }) => ({ label, value: stats[id] }))],
  };
}

function figuresView({ app, prose }: Screen, member: MemberSheet): VNode {
  const { say } = app;
  const { person } = member;
  const card = cardOf(member);
  if (!prose) {
    return (
      <div class="hm-card" data-out={flag(card.out)}>
        <CardContent person={pictured(app, person)} card={card} say={say} parts={fightPartsOf(app.modules)} />
      </div>
    );
  }
  const { states, meters, stats } = phrasesOf(card, say);
  return (
    <p>
      <b>{say('ui.prose.fighter', { name: person.name })}</b>
      <span {...meterRole(card.meters[0], person.name, say)}>{meters[0]}</span>
      {[...meters.slice(1), ...states, ...stats].map((phrase) => say('ui.prose.comma') + phrase).join('')}
      {say('ui.prose.stop')}
    </p>
  );
}

function levelView({ say, prose }: Screen, { className, level, xp, levelStart, next }: MemberSheet): VNode {
  return (
    <p class="hm-level">
      <b>{className ? say('level.class', { class: className, level }) : say('level', { level })}</b>{' '}
      <span>{next === null ? say('xp.last', { xp }) : say('xp', { xp, next })}</span>
      {!prose && (
        <span class="hm-bar" style={`--_full:${next === null ? 1 : (xp - levelStart) / (next - levelStart)}`} />
      )}
    </p>
  );
}

function pointsView(screen: Screen, { id, person, points }: MemberSheet, canAct: boolean): VNode {
  return (
    <div key="points" class="hm-points">
      <b>{screen.say('points', { count: points.left })}</b>{' '}
      {canAct &&
        points.stats.map((stat) =>
          actButton(screen, {
            key: stat.id,
            verb: 'raise',
            name: stat.label,
            showsName: true,
            member: person.name,
            detail: () => signed(stat.amount),
            make: () => spendAct(screen.app, id, stat.id),
          }),
        )}
    </div>
  );
}

function gearView(screen: Screen, { id, person, wears }: MemberSheet, canAct: boolean): ComponentChildren {
  const { app, say } = screen;
  const rows = [...new Set(Object.values(wears))].map((worn) => {
    const piece = goodOf(app, worn);
    const make = (): ReturnType<typeof takeOffAct> => takeOffAct(app, id, worn);
    return goodRow(screen, piece, {
      facts: [slotText(screen, piece)],
      isBrief: true,
      beside:
        canAct &&
        actButton(screen, {
          verb: 'take-off',
          name: piece.name,
          member: person.name,
          make,
          detail: (refusal) => refusal,
        }),
    });
  });
  return (
    rows.length > 0 && (
      <ul key="gear" class="hm-rows" aria-label={say('gear', { name: person.name })}>
        {rows}
      </ul>
    )
  );
}

const maneuversView = ({ say }: Screen, { maneuvers }: MemberSheet): VNode => (
  <details key="maneuvers">
    <summary>
      {say('maneuvers', {
        names: commaList(
          say,
          maneuvers.map(({ name }) => name),
        ),
      })}
    </summary>
    <dl class="hm-terms">
      {maneuvers.map(({ name, about }) => (
        <div>
          <dt>{name}</dt> <dd>{about}</dd>
        </div>
      ))}
    </dl>
  </details>
);

function orderView(screen: Screen, { id, person }: MemberSheet): VNode {
  const move = (verb: string, by: -1 | 1): VNode =>
    actButton(screen, { verb, name: person.name, make: () => moveAct(screen.app, id, by) });
  return (
    <div key="order" class="hm-order">
      {move('up', -1)} {move('down', 1)}
    </div>
  );
}

export function memberView(screen: Screen, member: MemberSheet, canAct: boolean): VNode {
  const { members, active = Infinity } = partyOf(screen.app);
  const { id, person, points, maneuvers } = member;
  return (
    <div key={id} class="hm-member" role="group" aria-label={startSentence(person.name)} data-id={id} style={tint(0)}>
      {figuresView(screen, member)}
      {levelView(screen, member)}
      {canAct && members.indexOf(id) >= active && <p class="hm-reserve">{screen.say('reserve')}</p>}
      {points.left > 0 && pointsView(screen, member, canAct)}
      {gearView(screen, member, canAct)}
      {maneuvers.length > 0 && maneuversView(screen, member)}
      {canAct && members.length > 1 && orderView(screen, member)}
    </div>
  );
}
