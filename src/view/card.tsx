/** A fighter's card, in a fight or alone. */
import { Component, h, type AriaAttributes, type ComponentChildren, type VNode } from 'preact';
import { isSame } from '../kernel/json';
import type { Card, CardBadge, Meter } from '../kernel/screen';
import { startSentence, withoutArticle, type Say } from '../kernel/words';
import { flag } from './dom';
import type { ShownPerson } from './fight-page';
import type { FightParts } from './fight-props';

const HUES = [200, 355, 140, 275, 30, 175, 320, 65];
/** Any more would be too thin to count, so they are drawn as a bar. */
const MOST_PIPS = 12;

/** The style that gives an element its fighter's colour. */
export const tint = (seat: number): string =>
  `--tint:var(--haymaker-fighter-${seat + 1},hsl(${HUES[seat % HUES.length]} 68% 54%))`;

/** "the warden" is W, and "d’Artagnan" is A. */
export function initialOf(name: string, say: Say): string | undefined {
  const bare = withoutArticle(say, name);
  const word = /\p{Lu}/u.exec(bare)?.[0] ?? bare;
  return /[\p{L}\p{N}]/u.exec(word)?.[0];
}

/** A picture that fails to load is hidden, which uncovers what stands in for it. */
export function pictureOf(src?: string, name?: string): ComponentChildren {
  return (
    src && (
      <img key={src} class={name} src={src} alt="" onError={({ currentTarget }) => (currentTarget.hidden = true)} />
    )
  );
}

export const Portrait = ({ person, say }: { person: ShownPerson; say: Say }): VNode => (
  <span class="hm-portrait" aria-hidden data-initial={initialOf(person.name, say)}>
    {pictureOf(person.portraitUrl)}
  </span>
);

/** A namesake's number is set apart, so that it is not what a narrow plate cuts off. */
export function Name({ name }: { name: string }): VNode {
  const [words, number] = startSentence(name).split(/(?= \d+$)/);
  // A plate that is too narrow for "The hag" drops the first word, and does not cut the second.
  const [lead = ''] = (!number && /^(\p{Ll}+|The) (?=.)/u.exec(name)) || [];
  return (
    <b class="hm-name" title={name} data-led={flag(lead)}>
      {lead && <span>{words.slice(0, lead.length)}</span>}
      <span>{words.slice(lead.length)}</span>
      {number}
    </b>
  );
}

/** "Poison ×2, 3 turns left", or in short "Poison ×2 3". */
function effectText({ kind, label: name, turns, stacks = 1 }: CardBadge, say: Say, { short = false } = {}): string {
  const label = stacks > 1 ? say('ui.stacks', { label: name, count: stacks }) : name;
  if (turns === undefined) return label;
  return say(`ui.${kind === 'windup' ? kind : 'status'}${short ? '.short' : ''}`, { label, count: turns });
}

const statesOf = ({ out, states }: Card, say: Say): string[] => (out && !states.length ? [say('ui.out')] : states);

/** All that a card says, a phrase each. */
export function phrasesOf(card: Card, say: Say): Record<'states' | 'meters' | 'stats', string[]> {
  return {
    states: [...statesOf(card, say), ...(card.effects ?? []).map((effect) => effectText(effect, say))],
    meters: card.meters.map(({ label, value, max }) => say('ui.prose.meter', { label, value, max })),
    stats: card.stats.map(({ label, value }) => `${label} ${value}`),
  };
}

/** What makes an element a fighter's one `role="meter"`, in any look. */
export function meterRole(meter: Meter, name: string, say: Say): AriaAttributes & { role: 'meter' } {
  const { label, value, max } = meter.settled ?? meter;
  return {
    role: 'meter',
    'aria-label': say('ui.meter', { name, label }),
    'aria-valuemin': 0,
    'aria-valuenow': value,
    'aria-valuemax': max,
    'aria-valuetext': say('ui.amount', { value, max }),
  };
}

/** With a `name`, it is that fighter's first meter. */
function MeterGauge({ meter, say, name }: { meter: Meter; say: Say; name?: string }): VNode {
  const { label, value, max, pips } = meter;
  const isPips = pips && max <= MOST_PIPS;
  const role =
    name === undefined
      ? { role: 'img' as const, 'aria-label': `${label} ${say('ui.amount', { value, max })}` }
      : { ...meterRole(meter, name, say), 'data-low': flag(!pips && value * 4 <= max) };
  return (
    <span class="hm-meter" data-term={label} data-bar={flag(!isPips)} {...role}>
      <span class="hm-label">{label}</span>
      {isPips && (
        <span class="hm-pips">
          {Array.from({ length: max }, (_, pip) => (
            <i data-on={flag(pip < value)} />
          ))}
        </span>
      )}
      {!isPips && <span class="hm-bar" style={`--_full:${Math.min(1, value / max) || 0}`} />}
      {!isPips && <b>{`${value}/${max}`}</b>}
    </span>
  );
}

/** A status has a colour of its own, by its name. */
const hueOf = (label: string): number => [...label].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);

function EffectBadge({ effect, say }: { effect: CardBadge; say: Say }): VNode {
  const whole = effectText(effect, say);
  return (
    <span
      class="hm-effect"
      role="img"
      aria-label={whole}
      title={whole}
      data-kind={effect.kind}
      data-term={whole}
      style={`--_hue:${hueOf(effect.label)}`}
    >
      {effectText(effect, say, { short: true })}
    </span>
  );
}

interface CardProps {
  person: ShownPerson;
  card: Card;
  say: Say;
  parts: FightParts;
}

/** `data-term` marks the words that a tap explains. */
function contentOf({ person, card, say, parts: { DieIcon } }: CardProps): ComponentChildren {
  const { name } = person;
  const [first, ...others] = card.meters;
  return [
    <Portrait person={person} say={say} />,
    <Name name={name} />,
    first && <MeterGauge meter={first} say={say} name={name} />,
    DieIcon && card.dice && (
      <span class="hm-pool">
        {card.dice.map((die) => (
          <DieIcon {...die} say={say} />
        ))}
      </span>
    ),
    <span class="hm-facts">
      <span class="hm-gauges">
        {others.map((meter) => (
          <MeterGauge meter={meter} say={say} />
        ))}
      </span>
      <span class="hm-badges">
        {statesOf(card, say).map((state) => (
          <span class="hm-state" data-term={state}>{`${state} `}</span>
        ))}
        {card.effects?.map((effect) => (
          <EffectBadge effect={effect} say={say} />
        ))}
      </span>
      {card.stats.map(({ label, value }) => (
        <span class="hm-stat" data-term={`${label} ${value}`}>
          {`${label} `}
          <b>{value}</b>{' '}
        </span>
      ))}
    </span>,
  ];
}

const factsOf = ({ person, card }: CardProps): unknown => [
  person,
  { ...card, turn: undefined, place: undefined, target: undefined },
];

/** A turn changes few of the cards, and the others are left alone. */
export class CardContent extends Component<CardProps> {
  override shouldComponentUpdate(next: CardProps): boolean {
    return !isSame(factsOf(next), factsOf(this.props));
  }

  render(): ComponentChildren {
    return contentOf(this.props);
  }
}
