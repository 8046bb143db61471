/** Notes what a run's fights come to, and what its reader reads in them. */
import { seatKeys } from '../../../kernel/result';
import type { FightEvent, FightState } from '../../../kernel/fight';
import type { FightSetup } from '../../../kernel/fighter';
import { cached } from '../../../kernel/memo';
import type { Ruleset } from '../../../kernel/ruleset';
import { parseIds } from '../../../character/lists';
import type { App } from '../../../play/app';
import { gameFor } from '../../../play/fight/saved-fight';
import type { Module } from '../../../play/module';
import { passageOf, type SavedEntry, type SavedFight } from '../../../play/saving/format';
import type { PartyFigures } from '../../../play/unseen';
import { findNumber, healthShare } from './figures';
import { oneLine, type Journal } from '../journal';
import type { FightRecord, FighterArrival, Run } from '../run-record';

/** The fields in which the built-in rules' events name a maneuver. */
const MANEUVER_FIELDS = ['maneuver', 'attack', 'defense', 'item'];
const ERROR_IN_LINE = /class="error-view"><span class="error">([^<]*)/g;

function foesText(ids: string[]): string {
  const countOf = (id: string): number => ids.filter((each) => each === id).length;
  return [...new Set(ids)].map((id) => (countOf(id) > 1 ? `${countOf(id)} ${id}` : id)).join(', ');
}

function outcomeOf({ result }: SavedFight): FightRecord['outcome'] {
  if (result?.outcome === 'draw') return result.reason === 'fled' ? 'fled' : 'drawn';
  return result && (result.outcome === 'win' ? 'won' : 'lost');
}

export class FightWatcher {
  /** By key, the record of each fight that has yet to end. */
  private readonly open = new Map<string, FightRecord>();
  private starting?: Pick<FightRecord, 'arrival' | 'foes'>;
  /** By a line's HTML, the text that its writer typed. */
  private readonly written = new Map<string, string>();
  private readonly lines = new Map<string, Run['lines'][number]>();
  private readonly lastRead = new Map<string, number>();

  constructor(
    private readonly app: App,
    private readonly journal: Journal,
    private readonly party: () => PartyFigures | undefined,
  ) {
    const hooks: Module<App> = {
      fightBegins: (_app, ruleset, setup) => (this.catchArrival(ruleset, setup), {}),
      fightMoves: (_app, fight, events) => (this.noteMove(fight, events), fight),
    };
    app.modules = [...app.modules, hooks];
    this.followLines();
  }

  /** A foe may strike before the fight is first saved, so the state is read as the rules first give it. */
  private catchArrival(ruleset: Ruleset, setup: FightSetup): void {
    const { start } = ruleset;
    ruleset.start = (config, ...rest) => {
      const state = start.call(Object.assign(ruleset, { start }), config, ...rest);
      this.starting = this.sidesOf(ruleset, setup, config, state);
      return state;
    };
  }

  private sidesOf(
    ruleset: Ruleset,
    { fighters }: FightSetup,
    config: unknown,
    state: FightState,
  ): Pick<FightRecord, 'arrival' | 'foes'> {
    const { say, words, host } = this.app;
    const people = ruleset.cast?.(config, state, say) ?? fighters;
    const telling = { say, words, people, names: people.map(({ name }) => name) };
    const { cards } = ruleset.present(ruleset.view(config, state, null), [], telling, []);
    const isOurs = (_: unknown, seat: number): boolean => !(ruleset.roleOf?.(config, state, seat).side ?? seat);
    const keys = seatKeys(people);
    const { members = [] } = this.party() ?? {};
    const storyLevel = findNumber(host.variables(), 'level')?.value;
    for (const { options } of fighters) for (const id of parseIds(options.has)) this.note(`gear ${id}`, true);
    const all = people.map(({ id, name }, seat): FighterArrival => {
      const { value = 0, max = value } = cards[seat]?.meters[0] ?? {};
      const own = fighters.find((fighter) => fighter.id === id)?.given?.level;
      return {
        id: keys[seat],
        name,
        health: value,
        maxHealth: max,
        level: members.find((member) => member.id === id)?.level ?? Number(own ?? storyLevel ?? 1),
      };
    });
    return {
      arrival: ruleset.tally(state).health ? all.filter(isOurs) : [],
      foes: foesText(people.filter((_, seat) => !isOurs(_, seat)).map(({ id }) => id)),
    };
  }

  /** An item is a maneuver in a fight. What the story does not define is dropped later. */
  note(what: string, isWanted: boolean): void {
    for (const each of what.startsWith('maneuver ') ? [what, what.replace('maneuver', 'item')] : [what]) {
      this.journal.offered.add(each);
      if (isWanted) this.journal.wanted.add(each);
    }
  }

  private noteMove(fight: SavedFight, events: readonly FightEvent[]): void {
    const { run } = this.journal;
    if (this.starting) {
      const record = { passage: passageOf(fight.key), visit: run.visits.length - 1, rounds: 0, ...this.starting };
      run.fights.push(record);
      this.open.set(fight.key, record);
      this.lastRead.delete(fight.key);
      this.starting = undefined;
    }
    for (const event of events) {
      for (const field of MANEUVER_FIELDS) {
        const id: unknown = Reflect.get(event, field);
        if (typeof id === 'string') this.note(`maneuver ${id}`, true);
      }
    }
    const read = this.lastRead.get(fight.key) ?? 0;
    for (const entry of fight.log) if (entry.number > read) this.read(entry);
    this.lastRead.set(fight.key, fight.log.at(-1)?.number ?? 0);
    // A fight that the reader comes back to may be taken up under another key.
    const record = this.open.get(fight.key) ?? [...this.open.values()].at(-1);
    if (record) Object.assign(record, { rounds: fight.match.state.turns, outcome: outcomeOf(fight) });
    if (fight.result) this.open.delete(fight.key);
    if (record?.arrival.length) this.noteHealth(fight, record);
  }

  /** For a story that keeps none between fights, what they leave of it is all that there is to plot. */
  private noteHealth(fight: SavedFight, { arrival, visit }: FightRecord): void {
    const { health } = gameFor(this.app, fight).ruleset.tally(fight.match.state);
    const keys = seatKeys(fight.people);
    const left = arrival.map(({ id, maxHealth }) => ({ maxHealth, health: health[keys.indexOf(id)] ?? 0 }));
    this.journal.run.visits[visit].health = Math.min(1, healthShare(left));
  }

  private followLines(): void {
    const { host } = this.app;
    const { processText, renderLine } = host;
    let typed: string | undefined;
    host.processText = (passage, text) => processText(passage, (typed = text));
    host.renderLine = (...line) => {
      const [text, html] = [typed, renderLine(...line)];
      if (text !== undefined) this.written.set(html, text);
      typed = undefined;
      return html;
    };
  }

  private read({ lines, summary }: SavedEntry): void {
    const { journal, app } = this;
    for (const { html, from } of lines) {
      for (const [, error] of html.matchAll(ERROR_IN_LINE)) journal.error(app.host.plainText({ html: error }), from);
      if (from === undefined) continue;
      const text = oneLine(this.written.get(html) ?? html);
      const add = (): Run['lines'][number] => {
        const line = { passage: from, text, reads: 0 };
        journal.run.lines.push(line);
        return line;
      };
      cached(this.lines, `${from}\n${text}`, add).reads++;
    }
    if (!journal.order.tells) return;
    const words = lines.map((line) => [
      line.html ? app.host.plainText(line) : line.fact,
      line.figure && `(${line.figure})`,
    ]);
    const text = [...words.flat(), ...summary].filter(Boolean).join(' ');
    if (text) journal.tell({ type: 'text', text: text.replace(/\s+/g, ' ') });
  }
}
