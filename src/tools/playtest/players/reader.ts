/** One run of a story, from its first passage to an end. */
import { messageOf } from '../../../kernel/mistake';
import type { PartyFigures } from '../../../play/unseen';
import { figureReader, findNumber } from './figures';
import type { Journal } from '../journal';
import { luckOf, type Luck } from './luck';
import { amountsIn, hasCost, LoopFinder, ROUNDS } from './money-loops';
import { Wayfinder } from './pick-press';
import { exitsOf, pressOfControl, pressOfOffer, waitingOn, type Press } from './presses';
import type { Loop, Run, RunEnd, Trial } from '../run-record';
import { isEndingTag } from '../tags';
import { ScreenPlayer } from './screen-player';
import { wantsRest } from './shrewd-shopper';
import { StoryPage, type Surroundings } from '../page/story-page';
import type { FightOnPage } from './unseen-play';
import type { PageWindow } from '../page/watch-page';

const MOST_MOVES = 2000;
/** A run is given up after a defeat in a row for each so many of its steps. */
const STEPS_TO_A_DEFEAT = 20;
const FEWEST_DEFEATS = 5;
/** In how many fights a reader tries one of the passage's own links, and at which move at the latest. */
const STRAYING = { share: 0.05, moves: 4 };
/** The presses that show where a run was going round. */
const LAST_PRESSES = 100;
/** Before a run is called ended, since a timer from an earlier passage may yet lead on. */
const LINGERING_MS = 10_000;
const MOST_SHORTCUTS = 8;
const RESTS = /<<(haymaker-)?rest\b/;

function commonest(names: string[]): string {
  const countOf = (name: string): number => names.filter((each) => each === name).length;
  return [...new Set(names)].sort().sort((a, b) => countOf(b) - countOf(a))[0];
}

export class Reader {
  readonly page: StoryPage;
  private luck: Luck;
  private way: Wayfinder;
  private readonly screens: ScreenPlayer;
  private readonly loops: LoopFinder;
  private readonly figures = figureReader();
  private beat = 0;
  private pressedIn: string[] = [];
  private bout = { number: 0, moves: 0, straysAt: -1, isTold: false };
  /** How many fights it had had when it last went to rest. */
  private restedAfter = -1;
  private waitedInVain = -1;
  /** Passages whose timers went on and on, and brought nothing. */
  private readonly endlessIn = new Set<string>();
  private lingeredIn = -1;

  private readonly pulse = (): void => this.surroundings.pulse(this.beat, this.journal.passage);

  /** Make it before any of the page's scripts run. */
  constructor(
    window: PageWindow,
    private readonly journal: Journal,
    private readonly surroundings: Surroundings,
  ) {
    const { order, run } = journal;
    this.page = new StoryPage(window, journal, surroundings, this.pulse);
    this.luck = luckOf(order.luck);
    this.way = new Wayfinder(order.player, this.luck, (passage) => journal.included.has(passage));
    this.screens = new ScreenPlayer(this.page, journal, this.luck);
    this.loops = new LoopFinder(run.loops);
  }

  async play(): Promise<Run> {
    const { journal, page } = this;
    if (await page.start()) await page.settle();
    else journal.giveUp(journal.run.requests.length ? 'network' : 'no-start');
    if (journal.order.trials && !journal.end) await this.playTrials(journal.order.trials.all);
    while (!journal.end) await this.step();
    journal.run.defined = page.unseen?.defined() ?? [];
    return journal.finish(journal.end);
  }

  /** Each as a run of its own, which ends with its fight. */
  private async playTrials(trials: Trial[]): Promise<void> {
    const { journal, page } = this;
    const { run, order } = journal;
    run.tried = [];
    for (const trial of trials) {
      this.luck = luckOf(trial.luck);
      this.way = new Wayfinder(order.player, this.luck, () => false);
      this.bout.number = run.presses = run.fights.length = 0;
      await this.act(() => page.unseen?.beginTrial?.(trial));
      while (!journal.end && !run.fights[0]?.outcome) await this.step();
      const { outcome, rounds = 0 } = run.fights.at(0) ?? {};
      run.tried.push({ outcome, rounds });
      if (journal.end && 'cause' in journal.end && /frozen|memory|restarted|left-page/.test(journal.end.cause)) return;
      journal.end = undefined;
    }
    journal.giveUp('steps');
  }

  /** Whatever the story may never come back from is done here. */
  private async act(work: () => unknown, settles: boolean = true): Promise<void> {
    const { journal, page } = this;
    const { halt } = journal.order;
    if (++this.beat === halt?.beat) return void (journal.end = halt.end);
    this.pulse();
    try {
      await work();
    } catch (error) {
      journal.error(messageOf(error));
    }
    if (settles) await page.settle();
  }

  /** Notes the figures of this visit, as they stand. */
  private takeStock(): PartyFigures | undefined {
    const { run } = this.journal;
    const { variables } = this.page.names.State;
    const party = this.screens.party();
    const visit = run.visits[run.visits.length - 1];
    const { health, ...figures } = this.figures(variables, party);
    // With no party, what a fight has left says more than a variable that may have nothing to do with it.
    const isFromFight = !party && run.fights.at(-1)?.visit === run.visits.length - 1;
    Object.assign(visit, figures, health !== undefined && !isFromFight && { health });
    run.moneyName ??= party ? undefined : findNumber(variables, 'money')?.name;
    this.loops.arrived(visit.passage, visit.money, run.presses);
    return party;
  }

  private async step(): Promise<void> {
    const { journal, page } = this;
    const { run, order, passage } = journal;
    const fight = page.unseen?.fight();
    const isEnding = page.names.Story.get(passage).tags.some(isEndingTag);
    if (fight && !isEnding && !page.names.Dialog.isOpen() && (await this.fightOn(fight))) return;
    page.look();
    const party = this.takeStock();
    if (isEnding) return void (journal.end = { passage, ending: 'tagged' });
    if (order.loop?.after === run.presses) return this.goRound(order.loop);
    const defeats = run.fights.length - 1 - run.fights.map(({ outcome }) => outcome === 'won').lastIndexOf(true);
    if (defeats >= Math.max(FEWEST_DEFEATS, order.steps / STEPS_TO_A_DEFEAT) && run.fights.at(-1)?.outcome === 'lost')
      return void (journal.end = {
        passage: commonest(run.fights.slice(-defeats).map((each) => each.passage)),
        cause: 'beaten',
      });

    const visit = run.visits.length;
    await this.act(() => page.fillFields(this.luck) && page.settle(), false);
    if (journal.end || visit !== run.visits.length) return this.count(passage);
    const ways = this.waysOn();
    const mayWait = page.isTiming() && this.waitedInVain !== visit && !(ways.length && this.endlessIn.has(passage));
    if (!ways.length && !mayWait) return this.endOrLinger();
    if (
      !mayWait &&
      ways.every(({ control }) => control?.restarts && control.target === page.names.Config.passages.start)
    )
      return void (journal.end = { passage, ending: 'restart' });
    if (run.presses >= order.steps) return void (journal.end = { passage: commonest(this.pressedIn), cause: 'steps' });
    const all = [...ways, ...(mayWait ? [waitingOn(page, journal)] : [])];
    const press =
      this.shortcut(all) ??
      this.screens.pressAhead(all.length) ??
      this.wayToRest(all, party) ??
      this.way.pick(passage, all);
    await this.press(press);
    if (press.label === 'Wait' && visit === run.visits.length && this.waysOn().length === ways.length) {
      this.waitedInVain = visit;
      if (page.isTiming()) this.endlessIn.add(passage);
    }
    const { end } = this.journal;
    // "Play again" is all that many an ending offers.
    if (end && 'cause' in end && end.cause === 'restarted' && ways.length === 1 && press === ways[0])
      journal.end = { passage, ending: 'restart' };
  }

  private count(passage: string): void {
    this.journal.run.presses++;
    this.pressedIn = [...this.pressedIn.slice(1 - LAST_PRESSES), passage];
    if (this.journal.run.presses > this.journal.order.steps)
      this.journal.end ??= { passage: commonest(this.pressedIn), cause: 'steps' };
  }

  private async press({ label, told, make, control }: Press): Promise<void> {
    const { journal } = this;
    const { passage, run } = journal;
    const step = run.told && told();
    if (step) journal.tell(step);
    this.loops.pressed({ passage, label, money: run.visits.at(-1)?.money });
    const visit = run.visits.length;
    await this.act(make);
    if (control && !journal.end) this.page.learnFrom(control, visit);
    this.count(passage);
  }

  private waysOn(): Press[] {
    const { page } = this;
    const fight = page.names.Dialog.isOpen() ? undefined : page.unseen?.fight();
    const controls = page.worthTrying().map((control) => pressOfControl(control, page));
    return [...(fight ? exitsOf(fight) : []), ...controls, ...this.screens.waysOn()];
  }

  private async endOrLinger(): Promise<void> {
    const { journal, page } = this;
    const visit = journal.run.visits.length;
    if (this.lingeredIn === visit || !page.hasTimers()) return void (journal.end = this.deadEnd());
    this.lingeredIn = visit;
    journal.tell({ type: 'wait', ms: LINGERING_MS });
    await this.act(() => page.pass(LINGERING_MS));
    if (visit !== journal.run.visits.length) this.count(journal.passage);
  }

  private deadEnd(): RunEnd {
    const { passage, run } = this.journal;
    const request = run.requests.find((each) => each.passage === passage);
    if (request) return { passage, cause: 'network', detail: request.address };
    const blocked = run.unpressed.find((each) => each.passage === passage && /^(field|canvas)$/.test(each.why));
    const detail = blocked?.label ?? this.page.riddle();
    if (detail) return { passage, cause: 'unpressable', detail };
    return { passage, ending: this.page.controls().some(({ restarts }) => restarts) ? 'restart' : 'nothing-to-press' };
  }

  /** Only for a while, as what is behind a locked door may need a detour after all. */
  private shortcut(presses: Press[]): Press | undefined {
    const { order, run, passage } = this.journal;
    const [, targets] = order.search?.shortcuts.find(([name]) => name === passage) ?? [];
    if (!targets || run.visits.filter((visit) => visit.passage === passage).length > MOST_SHORTCUTS) return undefined;
    const ways = presses.filter(({ target }) => target !== undefined && targets.includes(target));
    return ways.length ? this.way.pick(passage, ways) : undefined;
  }

  /** Once after each fight, so that one who cannot pay does not go back and forth. */
  private wayToRest(presses: Press[], party?: PartyFigures): Press | undefined {
    const { order, run } = this.journal;
    if (order.player !== 'shrewd' || !party || this.restedAfter === run.fights.length) return undefined;
    if (!wantsRest(party)) return undefined;
    const { Story } = this.page.names;
    const way = presses.find(({ target }) => target !== undefined && RESTS.test(Story.get(target).text));
    if (way) this.restedAfter = run.fights.length;
    return way;
  }

  /** Makes the next move. False if the fight is over, or the reader turns to the passage around it. */
  private async fightOn(onPage: FightOnPage): Promise<boolean> {
    const { journal, page, luck } = this;
    const { run } = journal;
    const { unseen } = page;
    if (this.bout.number !== run.fights.length) {
      const straysAt =
        !journal.order.trials && luck.chance(STRAYING.share) ? luck.weighted(Array(STRAYING.moves).fill(1)) : -1;
      this.bout = { number: run.fights.length, moves: 0, straysAt, isTold: false };
      this.loops.forget();
      const visit = run.visits[run.visits.length - 1];
      // An interrupt may lead out of this visit before its figures are taken.
      Object.assign(visit, { ...run.visits.at(-2), ...visit });
    }
    const { bout } = this;
    if (onPage.fight.result || !unseen) {
      if (run.told && !bout.isTold)
        for (const text of unseen?.endingLines() ?? []) journal.tell({ type: 'text', text });
      bout.isTold = true;
      return false;
    }
    if (bout.moves++ === bout.straysAt && page.controls().some(({ restarts }) => !restarts)) return false;
    if (bout.moves > MOST_MOVES) journal.giveUp('endless-fight');
    else await this.act(unseen.nextMove(onPage, luck, this.pulse));
    return true;
  }

  private async goRound({ presses }: Loop): Promise<void> {
    const { journal, page } = this;
    const { run } = journal;
    const rounds: Map<string, number>[] = [];
    const purses: number[] = [];
    const { length: fights } = run.fights;
    while (rounds.length <= ROUNDS && !journal.end) {
      const party = this.takeStock();
      const money = run.visits.at(-1)?.money ?? 0;
      if (money <= (purses.at(-1) ?? -Infinity) || run.fights.length > fights) break;
      purses.push(money);
      rounds.push(new Map(amountsIn({ ...page.names.State.variables, haymaker: party })));
      for (const { passage, label } of presses) {
        const offers = this.screens.offers().map(([screen, offer]) => pressOfOffer(screen, offer, journal));
        const press = [...this.waysOn(), ...offers, waitingOn(page, journal)].find((each) => each.label === label);
        if (press && passage === journal.passage && !journal.end) await this.act(press.make);
        else journal.giveUp('steps');
      }
    }
    if (rounds.length > ROUNDS && !hasCost(rounds)) run.loopPays = (purses[ROUNDS] - purses[0]) / ROUNDS;
    journal.giveUp('steps');
  }
}
