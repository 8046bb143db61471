import { h } from 'preact';
import { seededDice, seedStream } from '../../kernel/dice';
import type { Options } from '../../kernel/options';
import type { Ruleset } from '../../kernel/ruleset';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { describeFight, describeFighter } from '../../play/describe-fight';
import { cardInFight, pictured, type FighterCard } from '../../play/fight/card-in-fight';
import { loadFight } from '../../play/fight/saved-fight';
import type { MacroPlace } from '../../play/outlet';
import { passageOf } from '../../play/saving/format';
import { CardContent, tint } from '../../view/card';
import { draw, flag, makeElement } from '../../view/dom';
import { fightPartsOf } from '../../view/fight-props';
import { outOfFight, rulesFor } from './between-fights';
import { seatOf } from './running-fight';

/** Rules that have no way to look at one fighter show them facing a double. */
function cardFacingSelf(app: App, id: string, ruleset: Ruleset): FighterCard {
  const person = describeFighter(app, id, {}, ruleset);
  const config = ruleset.configure(describeFight(app, [id, id], { rules: ruleset.id }));
  const state = ruleset.start(config, seededDice(seedStream(0, 'card')));
  const { meters, stats, out } = ruleset.present(
    ruleset.view(config, state, null),
    [],
    { say: app.say, names: [person.name, person.name] },
    [],
  ).cards[0];
  return { person, card: { meters, stats, states: [], out } };
}

/** A fighter as they are now: in the fight that is running or on the page, or else between fights. */
function fighterCardOf(app: App, id: string, options: Options): FighterCard {
  const fight = loadFight(app);
  const seat = fight && seatOf(app, fight, id);
  const isInHand = fight && (!fight.result || passageOf(fight.key) === app.host.passageName());
  if (isInHand && seat !== undefined) return cardInFight(app, fight, seat);
  const ruleset = rulesFor(app, id, options);
  if (!ruleset.storyActs) return cardFacingSelf(app, id, ruleset);
  const fighter = outOfFight(app, id, ruleset, {}, 'card');
  return { person: fighter.person(app.say), card: fighter.card(app.say) };
}

export function showCard(app: App, { ids: [id], options }: Call, place: MacroPlace): void {
  // The fight's log already tells a screen reader of each change.
  const root = makeElement('div', { class: 'haymaker-card', 'aria-live': 'off' });
  place.keepDrawn(root, () => {
    const { person, card } = fighterCardOf(app, id, options);
    draw(
      root,
      <div class="hm-card" role="group" aria-label={person.name} style={tint(card.side ?? 0)} data-out={flag(card.out)}>
        <CardContent person={pictured(app, person)} card={card} say={app.say} parts={fightPartsOf(app.modules)} />
      </div>,
    );
  });
}
