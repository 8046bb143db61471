/** The fighters in the prose look: a paragraph of state, and links to aim by. */
import type { Seat } from '../kernel/fighter';
import { startSentence } from '../kernel/words';
import { standingOf } from './board';
import { buttonView } from './button';
import { view, type Child } from './dom';
import { modeOf, type Drawing } from './drawing';
import { phrasesOf } from './effects';
import { explained } from './glossary';
import { meterRole } from './meter';
import { part } from './part';

function fighterSentence({ page, say, open }: Drawing, seat: Seat): Child {
  const card = page.screen.cards[seat];
  const { name } = page.people[seat];
  const [first] = card.meters;
  const meters = phrasesOf({ meters: card.meters, stats: [], states: [] }, say);
  const others = [...meters.slice(1), ...phrasesOf({ ...card, meters: [], stats: [] }, say)];
  const stats = phrasesOf({ meters: [], states: [], stats: card.stats }, say);
  const following = (phrases: string[]): string => phrases.map((phrase) => say('ui.prose.comma') + phrase).join('');
  const onclick = (): void =>
    open({ gloss: { title: startSentence(name), terms: explained(page, phrasesOf(card, say)) } });
  return view(
    'span',
    { key: seat, class: 'hm-sentence', onclick },
    say('ui.prose.fighter', { name }),
    first && view('span', meterRole(first, name, say), meters[0]),
    following(others),
    part('stats', following(stats)),
    say('ui.prose.stop'),
  );
}

export function stateLineView(drawing: Drawing): Child {
  const { page, say } = drawing;
  const { cards, room } = page.screen;
  const sentence = (text: string): string => text + say('ui.prose.stop');
  return view(
    'p',
    { class: 'hm-standing' },
    part('status', standingOf(drawing).map(sentence)),
    cards.map((_, seat) => fighterSentence(drawing, seat)),
    !!room?.position && !page.hide?.includes('stage') && part('place', sentence(room.label)),
  );
}

export function targetLinks(drawing: Drawing): Child {
  const { page, say } = drawing;
  const links = page.screen.cards.flatMap(({ target }, key) => {
    if (!target || modeOf(page) !== 'choosing') return [];
    const label = startSentence(page.people[key].name);
    const attributes = { key, 'aria-pressed': target.picked, 'data-aim': true };
    return buttonView({ label, run: () => page.redraft(target.draft), attributes }, drawing);
  });
  const label = say('ui.targets');
  return (
    links.length > 0 &&
    view('div', { key: 'aim', class: 'hm-toggles', role: 'group', 'aria-label': label }, part('label', label), links)
  );
}
