/** Goods, money and fighters in the reader's words. */
import { Wording } from '../../character/wording';
import { getOwn } from '../../kernel/json';
import { signed } from '../../kernel/notation';
import { inSentence } from '../../kernel/words';
import type { App } from '../../play/app';
import { definitionsOf } from '../../play/definitions';
import { onceWhileReading } from '../../play/reading';
import { emptyConfig } from '../battle/configure';
import { Explainer } from '../battle/telling/explain';
import { maneuverNamed } from '../battle/turn/usable';
import { peopleOf } from '../../character/card';
import { statusNamed } from '../../character/stats';
import { campOf, type Camp } from './camp';
import { doesSomething, goodOf } from './goods';
import { partyOf } from './party';

/** What a story variable counts, as the ending of a fight names it. */
export function variableName(app: App, variable: string): string {
  const config = emptyConfig(partyOf(app).rules, {
    ruleset: definitionsOf(app, 'ruleset'),
    stat: definitionsOf(app, 'stat'),
  });
  return new Wording(config, { say: app.say, names: [] }).variable(variable);
}

export const moneyName = (app: App): string =>
  onceWhileReading(app, 'money name', () => variableName(app, partyOf(app).money ?? '$gold'));

export const moneyText = (app: App, amount: number): string =>
  app.say('adventure.money', { amount, name: moneyName(app) });

/** "Health +7". */
export const gainText = (app: App, name: string, amount: number): string =>
  app.say('adventure.gain', { name, amount: signed(amount) });

/** For the middle of a sentence. */
export const nameIn = (app: App, { battle: { book, state } }: Camp, seat: number = 0): string =>
  inSentence(peopleOf(book, state, app.say)[seat].name);

/** What an item or a piece of gear does, as Rules would say it, without its `about`. */
export function effectText(app: App, id: string): string {
  const { kind, options, about = '' } = goodOf(app, id);
  if (kind === 'item' && !doesSomething(options)) return '';
  const { battle, wording } = campOf(app, [], {
    gather: (gatherer) => (kind === 'item' ? gatherer.maneuver(id) : gatherer.status(id)),
  });
  const { book, state } = battle;
  const explainer = new Explainer(book, state, wording);
  const whole = getOwn(book.config.maneuvers, id)
    ? explainer.maneuver(maneuverNamed(book, id))
    : explainer.status(statusNamed(book, id));
  return whole === wording.say('about.none') ? '' : whole.replace(about, '').trim();
}
