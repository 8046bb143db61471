import type { Seat } from '../../kernel/fighter';
import { peopleStanding } from '../../kernel/match';
import { HIDEABLE, LOOKS, type RulesText } from '../../kernel/screen';
import type { Action, FightPage, LogEntry } from '../../view/fight-page';
import type { App } from '../app';
import { allowMusic, preferencesOf } from '../preferences';
import type { SavedEntry, SavedFight } from '../saving/format';
import { readSaved, writeSaved } from '../saving/saved';
import { checksum } from '../saving/seal';
import type { FightAction } from '../session';
import { askToConfirm, confirmIfNarrated } from './confirm';
import { headlineOf } from './exits';
import { readableLog } from './log';
import { pausedOf } from './pauses';
import { gameFor, sayIn, screenOf, tellingFor } from './saved-fight';
import { entryKey, paceAndSoundTools, showingOf } from './showing';
import type { ShownFight } from './shown-fight';

function entryOf(shown: ShownFight, entry: SavedEntry): LogEntry {
  const { number, summary, dice, told } = entry;
  return {
    key: entryKey(shown, number) + (told ? checksum(told) : ''),
    edition: entry.lines.map(({ html }) => html.length).join(),
    lines: () => shown.display.proseOf(entry),
    summary,
    dice,
  };
}

function handoverTo(app: App, shown: ShownFight, seat: Seat, name: string): FightPage['handover'] {
  return {
    message: app.say('fight.pass', { name }),
    action: {
      id: 'take',
      label: app.say('fight.take', { name }),
      run: () => shown.change(() => (shown.holder = seat)),
    },
  };
}

const withoutEmptySections = ({ sections = [], terms = [] }: Partial<RulesText> = {}): RulesText => ({
  sections: sections.filter(({ lines }) => lines.length),
  terms,
});

/** The page with one more section under Rules, if it has that button. */
export function withRulesSection(page: FightPage, section: RulesText['sections'][number]): FightPage {
  const { explain } = page;
  if (!explain || !section.lines.length) return page;
  return {
    ...page,
    explain() {
      const text = explain();
      return { ...text, sections: [...text.sections, section] };
    },
  };
}

export function pageOf(app: App, shown: ShownFight, fight: SavedFight): FightPage {
  const { match, people, result } = fight;
  const game = gameFor(app, fight);
  const { ruleset } = game;
  const { explain } = ruleset;
  const actions = shown.session.actions(fight);
  const choices = actions.filter((action) => action.type === 'choose');
  const waiting = choices.map(({ seat }) => seat);
  const shared = !ruleset.open && peopleStanding(game, match).length > 1;
  const seat = waiting.find((candidate) => !shared || candidate === shown.holder) ?? null;
  // Until someone takes the device, the page is built from an onlooker's view and so holds no secret.
  const view = ruleset.view(match.config, match.state, seat ?? (match.humans === 1 ? 0 : null));
  const options = choices.filter((choice) => choice.seat === seat).map(({ option }) => option);
  const screen = screenOf(app, fight, view, options, shown.draft);
  // The rules do not know that a fight was given up or called off.
  if (result) screen.cards = screen.cards.map((card) => ({ ...card, turn: undefined, place: undefined }));
  if (shared && seat !== null)
    screen.prompt = app.say('fight.prompt', { name: people[seat].name, prompt: screen.prompt });
  const watching = actions.flatMap(({ type }) =>
    type === 'next' || type === 'skip'
      ? { id: type, label: app.say(`fight.${type}`), run: () => shown.move({ type }) }
      : [],
  );
  const exits = actions
    .filter((action) => action.type === 'exit')
    .map((exit) =>
      confirmIfNarrated(app, shown, { id: exit.id, label: exit.label, run: () => shown.leave(fight, exit) }),
    );
  const hide = HIDEABLE.filter((part) => [shown.plan.options.hide].flat().includes(part));
  const showDice = Boolean(readSaved(app).showDice);
  const page: FightPage = {
    rules: fight.rules,
    people: people.map(({ id, name, portrait }) => ({
      id,
      name,
      portraitUrl: portrait && app.host.imageUrl(portrait),
    })),
    screen,
    look: LOOKS.find((look) => look === shown.plan.options.look) ?? 'panel',
    hide,
    log: readableLog(app, fight).map((entry) => entryOf(shown, entry)),
    showing: showingOf(app, shown, fight),
    explain:
      explain &&
      (() =>
        withoutEmptySections(explain.call(ruleset, match.config, { ...tellingFor(app, fight), showDice, hide }, view))),
    showDice,
    tools: toolsOf(
      app,
      shown,
      fight,
      actions.filter((action) => !('seat' in action) || action.seat === seat),
    ),
    handover: seat === null && waiting.length ? handoverTo(app, shown, waiting[0], people[waiting[0]].name) : undefined,
    paused: pausedOf(app, fight, () => shown.leave(fight, { type: 'follow' })),
    watching: watching.length ? watching : undefined,
    ending: result && { verdict: result.outcome, headline: headlineOf(app, fight) ?? '', actions: exits },
    question: shown.question,
    notice: shown.notice,
    choose: (option) => seat !== null && shown.move({ type: 'choose', seat, option }),
    redraft: (draft) => shown.change(() => (shown.draft = draft)),
  };
  return app.modules.reduce((built, module) => module.extendPage?.(app, shown, fight, built) ?? built, page);
}

/** The buttons beside the choices. `actions` are those of whoever holds the device. */
function toolsOf(app: App, shown: ShownFight, fight: SavedFight, actions: FightAction[]): Action[] {
  const { options } = shown.plan;
  const { showDice = false } = readSaved(app);
  const { music = true } = preferencesOf(app);
  const say = sayIn(app, fight);
  const tools: Action[] = [];
  const add = (id: string, run: () => void, pressed?: boolean): number =>
    tools.push({ id, label: say(`fight.${id}`), run, pressed });

  add('show-dice', () => shown.change(() => writeSaved(app, { showDice: !showDice })), showDice);
  if (options.music) add('mute', () => shown.change(() => allowMusic(app, !music)), !music);
  for (const action of actions) {
    if (action.type === 'call-draw' || action.type === 'stop') add(action.type, () => shown.moveNow(action));
    if (action.type === 'give-up' && !shown.question)
      add(action.type, () => askToConfirm(app, shown, 'ask.give-up', () => shown.moveNow(action)));
  }
  return [...tools, ...paceAndSoundTools(app, shown)];
}
