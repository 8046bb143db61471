/** Renders a layout passage, and gathers the slots that its `<<fightpart>>`s leave. */
import { withoutNumber } from '../../kernel/fighter';
import { Mistake, quote } from '../../kernel/mistake';
import { unknownName } from '../../kernel/unknown-name';
import type { App } from '../../play/app';
import type { Call } from '../../play/call';
import { fighterOptions, optionsOf } from '../../play/definitions';
import type { ShownFight } from '../../play/fight/shown-fight';
import type { MacroPlace } from '../../play/outlet';
import { makeElement } from '../../view/dom';
import type { OwnLayout } from '../../view/fight-page';

const CARDS = ['allies', 'foes', 'card'];
const PARTS = ['stage', ...CARDS, 'order', 'log', 'choices', 'tools'];

type Rendered = Omit<OwnLayout, 'keys'>;

/** The slots of the layout that is being rendered, if one is. */
const placing = new WeakMap<App, Rendered['slots']>();
const rendered = new WeakMap<ShownFight, Rendered>();

export function checkPart(app: App, { ids: [part, id], options }: Call): void {
  if (!part) throw new Mistake(`It needs the name of a part, in quotes: ${PARTS.join(', ')}.`);
  if (!PARTS.includes(part)) throw unknownName('part', part, PARTS);
  if (part === 'card' && !id) throw new Mistake('A card needs its fighter. Write "card" "mira".');
  if (part !== 'card' && id) throw new Mistake(`Only "card" takes a fighter. Remove ${quote(id)}.`);
  if (options.figures && !CARDS.includes(part)) throw new Mistake('figures is for allies, foes or a card. Remove it.');
  if (id && !optionsOf(app, 'fighter', withoutNumber(id))) fighterOptions(app, id);
}

export function placePart(app: App, call: Call, place: MacroPlace): void {
  checkPart(app, call);
  const slots = placing.get(app);
  if (!slots)
    throw new Mistake('It works only in a layout. Move it to a passage that a fight names, as in layout "My battle".');
  const [part, fighter] = call.ids;
  const key = call.ids.join(' ');
  if (slots.has(key)) throw new Mistake(`${quote(key)} is placed twice. Remove one.`);
  const slot = makeElement('div', {
    class: 'haymaker-part',
    'data-part': part,
    'data-fighter': fighter,
    'data-figures': Boolean(call.options.figures),
  });
  slots.set(key, slot);
  place.append(slot);
}

/** It would take the place of the fight whose layout it is in. */
export function refuseInLayout(app: App): void {
  if (placing.has(app))
    throw new Mistake('A layout cannot start a fight. Move this to the passage that names the layout.');
}

/** The passage is rendered once for each showing of a fight. */
export function layoutOf(app: App, shown: ShownFight, name: string): Rendered {
  const { host } = app;
  const known = rendered.get(shown);
  if (known) return known;
  const passages = host.passages();
  const passage = passages.find((each) => each.name === name);
  if (!passage)
    throw unknownName(
      'passage',
      name,
      passages.map((each) => each.name),
    );
  const layout: Rendered = { markup: makeElement('div', { class: 'haymaker-layout' }), slots: new Map() };
  const { markup, slots } = layout;
  rendered.set(shown, layout);
  placing.set(app, slots);
  try {
    host.renderMarkup(host.processText(passage, passage.text.trim()), markup);
  } finally {
    placing.delete(app);
  }
  for (const [key, slot] of slots) {
    // A part is a block, so the end of its line in the passage would leave a blank one.
    if (slot.nextSibling?.nodeName === 'BR') slot.nextSibling.remove();
    if (!markup.contains(slot)) slots.delete(key);
  }
  if (slots.has('choices')) return layout;
  const cause = markup.querySelector('.error')?.textContent ?? 'Add <<fightpart "choices">> to it.';
  throw new Mistake(`The layout ${quote(name)} has no choices, so nobody could play. ${cause}`);
}
