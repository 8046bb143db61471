/** Haymaker's part of a run: the fight and the screens that would be on the page, and what can be done in them. */
import { cached } from '../../../kernel/memo';
import type { Ruleset } from '../../../kernel/ruleset';
import type { App } from '../../../play/app';
import type { Call } from '../../../play/call';
import { rulesetNamed, type Catalog } from '../../../play/catalog';
import { gameFor } from '../../../play/fight/saved-fight';
import type { ShownFight } from '../../../play/fight/shown-fight';
import { prepareTactics } from '../../../play/fight/turn';
import { passageOf, type SavedFight } from '../../../play/saving/format';
import type { FightAction, Move } from '../../../play/session';
import type { UnseenAdventure } from '../../../play/unseen';
import type { FightPage } from '../../../view/fight-page';
import { attempt } from '../../attempt';
import { engineFor } from '../../odds/matchup';
import { total } from './figures';
import type { Journal } from '../journal';
import type { Luck } from './luck';
import { backsOut, pickMove } from './pick-move';
import type { Trial } from '../run-record';
import { stageTrials } from './stage-trials';
import { toldMove } from './tell-move';
import { FightWatcher } from './watch-fights';
import { watchMeetings } from './watch-meetings';
import type { StoryNames } from '../page/watch-page';

export interface UnseenScreen {
  name: string;
  call: Call;
}

export interface FightOnPage {
  shown: ShownFight;
  fight: SavedFight;
  actions: FightAction[];
}

const isMove = (action: FightAction): action is Move => action.type !== 'exit' && action.type !== 'follow';
const KINDS = ['maneuver', 'item', 'gear'];

export class UnseenPlay {
  readonly adventure?: UnseenAdventure;
  readonly watcher: FightWatcher;
  readonly beginTrial?: (trial: Trial) => void;
  private latest?: { shown: ShownFight; isLive(): boolean; page(): FightPage };
  private readonly markers = new Map<Element, UnseenScreen>();
  private readonly thinkers = new Map<string, Ruleset>();

  constructor(
    readonly app: App,
    names: StoryNames,
    document: Document,
    private readonly journal: Journal,
    private readonly builtIn: Catalog = {},
  ) {
    this.adventure = app.modules.find((module) => module.unseenAdventure)?.unseenAdventure?.(app);
    this.watcher = new FightWatcher(app, journal, () => this.adventure?.party());
    // A card is drawn once, for its mistakes, and kept up to date only for one who will read it.
    if (!journal.order.tells) Object.assign(app.host, { keepDrawn: () => undefined });
    if (journal.order.search) watchMeetings(app, names, document, journal, journal.order.search);
    if (journal.order.trials) this.beginTrial = stageTrials(app, document, journal.order.trials);
    app.unseen = {
      fight: (shown, isLive, page) => {
        // A layout is the author's own markup, which may fail or set a variable.
        if (shown !== this.latest?.shown && shown.plan.options.layout) {
          for (const error of page().layout?.markup.querySelectorAll('.error-view > .error') ?? [])
            journal.error(error.textContent ?? '', String(shown.plan.options.layout));
        }
        this.latest = { shown, isLive, page };
      },
      screen: (name, call) => {
        const marker = document.createElement(call.options.link ? 'a' : 'div');
        marker.className = 'hm-screen';
        if (call.options.link) marker.textContent = String(call.options.link);
        this.markers.set(marker, { name, call });
        return marker;
      },
    };
  }

  fight(): FightOnPage | undefined {
    const { shown, isLive } = this.latest ?? {};
    const fight = isLive?.() ? shown?.session.state() : undefined;
    return shown && fight && { shown, fight, actions: shown.session.actions(fight) };
  }

  /** Those that `isInReach` lets through. */
  screens(isInReach: (marker: Element) => boolean): UnseenScreen[] {
    for (const marker of this.markers.keys()) if (!marker.isConnected) this.markers.delete(marker);
    return [...this.markers].flatMap(([marker, screen]) => (isInReach(marker) ? screen : []));
  }

  /** What the story defines, as "maneuver swing". */
  defined(): string[] {
    const { app } = this;
    const saved = Object(app.host.variables().haymaker);
    return KINDS.flatMap((kind) =>
      Object.keys({ ...app.defined[kind], ...saved[app.kinds[kind]?.field] }).map((id) => `${kind} ${id}`),
    );
  }

  /** Code that has been run before is several times faster than a new page's own copy. */
  private thinkerFor(rules: string): Ruleset {
    return cached(this.thinkers, rules, () => {
      const theirs = rulesetNamed(this.app.catalog, rules);
      if (theirs.isAuthors || theirs.ownTactics) return theirs;
      return (theirs.engine ? engineFor(this.builtIn, rules) : this.builtIn[rules]) ?? theirs;
    });
  }

  /** Tells of the player's next move, and returns the function that makes it. */
  nextMove({ shown, fight, actions }: FightOnPage, luck: Luck, keepAlive: () => void): () => void {
    const { app, journal } = this;
    const game = gameFor(app, fight);
    const moves = actions.filter(isMove).filter((move) => !journal.order.trials || !backsOut(move));
    const { fights, told } = journal.run;
    const here = fights.filter(({ passage }) => passage === passageOf(fight.key));
    for (const move of moves)
      if (move.type === 'choose') this.watcher.note(`maneuver ${move.option.split('@')[0]}`, false);
    const move = pickMove(
      {
        player: journal.order.player,
        luck,
        game,
        fight,
        thinker: this.thinkerFor(fight.rules),
        startHealth: total(here.at(-1)?.arrival.map(({ health }) => health) ?? []),
        lastOutcome: here.at(-2)?.outcome,
        hasSurrenderExit: Boolean(shown.plan.options.surrender),
      },
      moves,
    );
    const follows = actions.some(({ type }) => type === 'follow');
    const paused = told && follows ? this.latest?.page().paused : undefined;
    if (paused)
      told?.push(
        { type: 'text', text: paused.message },
        { type: 'move', action: 'interrupt', label: paused.action.label },
      );
    if (follows || !move) return () => shown.leave(fight, { type: 'follow' });
    told?.push(toldMove(app, fight, move));
    return () => {
      // The time that an opponent takes to think is not the story's.
      for (const thought of attempt(() => prepareTactics(app, fight)) ?? []) while (!thought.next().done) keepAlive();
      shown.moveNow(move);
    };
  }

  /** How the fight on the page has ended, and what it brought. */
  endingLines(): string[] {
    const { ending, screen } = this.latest?.page() ?? {};
    return [ending?.headline ?? [], screen?.spoils ?? [], screen?.growth ?? []].flat();
  }
}
