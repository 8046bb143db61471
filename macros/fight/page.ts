import type { Seat } from '../../src/core/fighter';
import { LIMITS } from '../../src/core/limits';
import { awaited, choose, mayChoose, peopleStanding, watch } from '../../src/core/match';
import { h } from '../../src/ui/dom';
import type { Action, FightPage, LogEntry, Narration } from '../../src/ui/fight-page';
import { lineNode } from '../flavor/line';
import { imageUrl, isTestMode } from '../host';
import { say } from '../registry';
import { readSaved } from '../saving/saved';
import { sumOf } from '../saving/seal';
import type { Desk, Move } from './desk';
import { headlineOf } from './headline';
import { tellableEntry, withTyping, withTypingKept } from './narration';
import { gameFor, storeFight, tellingFor, type SavedEntry, type SavedFight } from './saved-fight';
import { toolsOf } from './tools';

function entryOf(desk: Desk, { number, lines, summary, dice, told }: SavedEntry): LogEntry {
  return {
    key: `${desk.bout}:${number}:${told ? sumOf(told) : ''}`,
    lines: () =>
      told
        ? [{ content: h('span', { class: 'haymaker-told' }, told) }]
        : lines.map((line) => ({
            content: lineNode(line),
            source: isTestMode() ? (line.from ?? 'built-in') : undefined,
          })),
    summary,
    dice,
  };
}

function narrationOf(desk: Desk, fight: SavedFight): Narration | undefined {
  const entry = desk.plan.options.narrate && tellableEntry(fight);
  if (!entry) return undefined;
  return {
    key: `${desk.bout}:${entry.number}`,
    label: say('fight.narrate', { turn: entry.turn }),
    text: fight.typed ?? entry.told ?? '',
    limit: LIMITS.text,
    type: (text) => desk.change(() => storeFight(withTyping(desk.fight(), text)), { redraw: false }),
    keep: {
      id: 'keep',
      label: say('fight.keep'),
      run: () => desk.change(() => storeFight(withTypingKept(desk.fight()))),
    },
  };
}

function handoverTo(desk: Desk, seat: Seat, name: string): FightPage['handover'] {
  return {
    message: say('fight.pass', { name }),
    action: { id: 'take', label: say('fight.take', { name }), run: () => desk.change(() => (desk.holder = seat)) },
  };
}

/** A choice that the story has withdrawn since it was drawn plays nothing, and the page then shows why. */
function choiceOf(seat: Seat, option: string): Move {
  return (game, match) =>
    mayChoose(game, match, seat, option) ? choose(game, match, seat, option) : { match, exchanges: [] };
}

function watchActions(desk: Desk): Action[] {
  return Object.entries({ next: 1, skip: Infinity }).map(([id, turns]) => ({
    id,
    label: say(`fight.${id}`),
    run: () => desk.move((game, match) => watch(game, match, turns)),
  }));
}

export function pageOf(desk: Desk, fight: SavedFight): FightPage {
  const { match, people, result } = fight;
  const game = gameFor(fight);
  const { ruleset } = game;
  const waiting = awaited(game, match);
  const shared = peopleStanding(game, match).length > 1;
  const seat = waiting.find((candidate) => !shared || candidate === desk.holder) ?? null;
  // Until someone takes the device, the page is built from an onlooker's view and so holds no secret.
  const view = ruleset.view(match.config, match.state, seat ?? (match.humans === 1 ? 0 : null));
  const options = seat === null ? [] : ruleset.options(match.config, match.state, seat);
  const screen = ruleset.present(view, options, tellingFor(fight), desk.draft);
  if (shared && seat !== null) screen.prompt = say('fight.prompt', { name: people[seat].name, prompt: screen.prompt });
  return {
    rules: fight.rules,
    people: people.map(({ id, name, portrait }) => ({ id, name, portraitUrl: portrait && imageUrl(portrait) })),
    screen,
    log: fight.log.map((entry) => entryOf(desk, entry)),
    showDice: Boolean(readSaved().showDice),
    tools: toolsOf(desk, fight, seat),
    handover: seat === null && waiting.length ? handoverTo(desk, waiting[0], people[waiting[0]].name) : undefined,
    watching: !result && !waiting.length ? watchActions(desk) : undefined,
    ending: result && {
      verdict: result.outcome,
      headline: headlineOf(fight) ?? '',
      actions: desk.plan.exits({ ...fight, result }, desk.restart),
    },
    narration: narrationOf(desk, fight),
    notice: desk.notice,
    choose: (option) => seat !== null && desk.move(choiceOf(seat, option)),
    redraft: (draft) => desk.change(() => (desk.draft = draft)),
  };
}
