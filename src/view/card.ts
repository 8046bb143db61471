import type { Card, Effect } from '../kernel/screen';
import { startSentence, type Say } from '../kernel/words';
import { dieView } from './die';
import { view, type Child, type View } from './dom';
import { effectText, statesOf } from './effects';
import type { Portrayed } from './fight-page';
import { meterView } from './meter';
import { part } from './part';
import { portraitView } from './portrait';

function effectView(effect: Effect, say: Say): View {
  const whole = effectText(effect, say);
  return view(
    'span',
    {
      class: 'hm-effect',
      role: 'img',
      'aria-label': whole,
      title: whole,
      'data-kind': effect.kind,
      'data-term': whole,
    },
    effectText(effect, say, { short: true }),
  );
}

/** What any card holds, in a fight or alone. `data-term` marks the words that a tap explains. */
export function cardParts(person: Portrayed, card: Card, say: Say): Child {
  const { name } = person;
  const [first, ...others] = card.meters;
  const term = (kind: string, text: string, ...children: Child[]): View =>
    view('span', { class: `hm-${kind}`, 'data-term': text }, children, ' ');
  return [
    portraitView(person),
    view('b', { class: 'hm-name', title: name }, startSentence(name)),
    first && meterView(first, say, name),
    card.dice &&
      part(
        'pool',
        card.dice.map((die) => dieView(die, say)),
      ),
    part(
      'facts',
      others.map((meter) => meterView(meter, say)),
      statesOf(card, say).map((state) => term('state', state, state)),
      card.effects?.map((effect) => effectView(effect, say)),
      card.stats.map(({ label, value }) => term('stat', `${label} ${value}`, `${label} `, view('b', {}, value))),
    ),
  ];
}
