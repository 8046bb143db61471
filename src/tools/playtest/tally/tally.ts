/** Adds up runs as they come, and keeps none of them. */
import { isFlavorTag } from '../../../flavor/tags';
import { cached } from '../../../kernel/memo';
import { isOrdinary, type Passage } from '../../../twee/story';
import { Histogram } from './histogram';
import { signatureOf } from '../players/money-loops';
import type { PlaytestReport, PlaytestSettings } from '../report';
import type { Loop, Run, RunError } from '../run-record';
import { isEndingTag, isSkipTag } from '../tags';
import { FightTally } from './tally-fights';
import { linksTo } from './unreached';

/** Of any one kind. A message with a rolled number in it could otherwise fill the memory. */
const MOST_ROWS = 5000;
const LINES_LISTED = 20;

/** Counts the runs that meet each thing, and keeps the row of the shortest. */
class Rows<Row extends object> {
  private readonly byKey = new Map<string, { row: Row; runs: number; length: number }>();

  add(key: unknown[], row: () => Row, length: number = 0): void {
    const text = JSON.stringify(key);
    if (this.byKey.size >= MOST_ROWS && !this.byKey.has(text)) return;
    const kept = cached(this.byKey, text, () => ({ row: row(), runs: 0, length }));
    if (length < kept.length) Object.assign(kept, { row: row(), length });
    kept.runs++;
  }

  /** The commonest first. */
  all(): (Row & { runs: number })[] {
    return [...this.byKey.values()].map(({ row, runs }) => ({ ...row, runs })).sort((a, b) => b.runs - a.runs);
  }
}

type RowsOf<Field extends keyof PlaytestReport> = Rows<Omit<Extract<PlaytestReport[Field], object[]>[number], 'runs'>>;

type PassageCounts = Record<'runs' | 'visits', number> & Record<'depth' | 'health' | 'level' | 'money', Histogram>;

type LineCounts = Omit<PlaytestReport['flavor']['lines'][number], 'usual'> & { byRun: Histogram };

export interface TestedStory {
  title: string;
  passages: Pick<Passage, 'name' | 'tags' | 'text'>[];
}

export class Tally {
  private readonly endings: RowsOf<'endings'> = new Rows();
  private readonly unfinished: RowsOf<'unfinished'> = new Rows();
  private readonly errors: RowsOf<'errors'> = new Rows();
  private readonly doubts: RowsOf<'doubts'> = new Rows();
  private readonly ways: RowsOf<'ways'> = new Rows();
  private readonly unpressed: RowsOf<'unpressed'> = new Rows();
  private readonly requests: RowsOf<'requests'> = new Rows();
  /** Those that may pay, each with a run that found it. */
  readonly loops = new Rows<Loop & { replay: string }>();
  private readonly fights = new FightTally();
  private readonly passages = new Map<string, PassageCounts>();
  private readonly flavor = new Map<string, { reads: number; runs: number }>();
  private readonly lines = new Map<string, LineCounts>();
  private readonly sets = {
    included: new Set<string>(),
    defined: new Set<string>(),
    offered: new Set<string>(),
    wanted: new Set<string>(),
  };
  private moneyName?: string;

  add(run: Run): void {
    const { id: replay, end, visits } = run;
    const { passage } = end;
    if ('ending' in end) this.endings.add([passage], () => ({ passage, kind: end.ending, replay }), run.presses);
    else this.unfinished.add([passage, end.cause], () => ({ ...end, replay }), run.presses);
    const pathTo = ({ visit }: RunError): string[] => visits.slice(0, visit + 1).map((each) => each.passage);
    for (const error of run.errors) {
      const { visit, ...row } = error;
      this.errors.add(Object.values(row), () => ({ ...row, path: pathTo(error), replay }), visit);
    }
    for (const { visit, ...row } of run.doubts) this.doubts.add(Object.values(row), () => ({ ...row, replay }), visit);
    for (const row of run.unpressed) this.unpressed.add([row.label, row.why], () => row);
    for (const row of run.requests) this.requests.add(Object.values(row), () => row);
    for (const loop of run.loops) this.loops.add([signatureOf(loop)], () => ({ ...loop, replay }), loop.after);
    for (const name of ['included', 'defined', 'offered', 'wanted'] as const)
      for (const each of run[name]) this.sets[name].add(each);
    this.moneyName ??= run.moneyName;
    this.fights.add(run);
    this.addVisits(run);
    this.addFlavor(run);
  }

  private addVisits({ visits }: Run): void {
    const [seen, taken] = [new Set<string>(), new Set<string>()];
    visits.forEach((visit, place) => {
      const { passage: to } = visit;
      const counts = cached(this.passages, to, () => {
        const [depth, health, level, money] = Array.from({ length: 4 }, () => new Histogram());
        return { runs: 0, visits: 0, depth, health, level, money };
      });
      counts.visits++;
      if (!seen.has(to)) {
        counts.runs++;
        counts.depth.add(seen.size);
        for (const figure of ['health', 'level', 'money'] as const) counts[figure].add(visit[figure]);
        seen.add(to);
      }
      const from = visits[place - 1]?.passage ?? to;
      if (from !== to && !taken.has(`${from}\n${to}`)) this.ways.add([from, to], () => ({ from, to }));
      taken.add(`${from}\n${to}`);
    });
  }

  private addFlavor({ lines }: Run): void {
    const read = new Set<string>();
    for (const { passage, text, reads } of lines) {
      const counts = cached(this.flavor, passage, () => ({ reads: 0, runs: 0 }));
      counts.reads += reads;
      if (!read.has(passage)) counts.runs++;
      read.add(passage);
      const unread = (): LineCounts => ({ passage, text, reads: 0, runs: 0, most: 0, byRun: new Histogram() });
      const line = cached(this.lines, `${passage}\n${text}`, unread);
      Object.assign(line, { reads: line.reads + reads, runs: line.runs + 1, most: Math.max(line.most, reads) });
      line.byRun.add(reads);
    }
  }

  private unused({ player }: PlaytestSettings): PlaytestReport['unused'] {
    const { defined, offered, wanted } = this.sets;
    return [...defined].flatMap((what): PlaytestReport['unused'] => {
      const [typed, id] = what.split(' ');
      const kind = typed === 'item' || typed === 'gear' ? typed : 'maneuver';
      if (wanted.has(what)) return [];
      if (!offered.has(what)) return [{ kind, id, why: 'never offered' }];
      return player === 'shrewd' ? [{ kind, id, why: 'never wanted' }] : [];
    });
  }

  report(settings: PlaytestSettings, story: TestedStory, loops: PlaytestReport['loops']): PlaytestReport {
    const inARun = (count: number): number => Number((count / settings.runs).toPrecision(3));
    const tagged = (isWanted: (tag: string) => boolean): string[] =>
      story.passages.filter(({ tags }) => tags.some(isWanted)).map(({ name }) => name);
    const passages = [...this.passages]
      .map(([passage, { runs, visits, depth, health, level, money }]) => ({
        ...{ passage, runs, visits, depth: depth.at(0.5) },
        ...{ health: health.spread(), level: level.spread(), money: money.spread() },
      }))
      .sort((a, b) => a.depth - b.depth);
    const order = new Map(passages.map(({ passage }, place) => [passage, place]));
    const unreached = story.passages
      .filter((each) => isOrdinary(each) && !order.has(each.name) && !this.sets.included.has(each.name))
      .map(({ name }) => name);
    return {
      title: story.title,
      ...settings,
      endings: this.endings.all(),
      unfinished: this.unfinished.all(),
      errors: this.errors.all(),
      doubts: this.doubts.all(),
      unreached,
      linkedFrom: linksTo(unreached, story.passages),
      tagged: { ending: tagged(isEndingTag), skip: tagged(isSkipTag) },
      fights: this.fights.figures().sort((a, b) => Number(order.get(a.passage)) - Number(order.get(b.passage))),
      unused: this.unused(settings),
      flavor: {
        passages: tagged(isFlavorTag).map((passage) => {
          const { reads = 0, runs = 0 } = this.flavor.get(passage) ?? {};
          return { passage, reads: inARun(reads), runs };
        }),
        lines: [...this.lines.values()]
          .map(({ byRun, ...line }) => ({ ...line, usual: byRun.at(0.5), reads: inARun(line.reads) }))
          .sort((a, b) => b.usual - a.usual || b.reads - a.reads)
          .slice(0, LINES_LISTED),
      },
      loops,
      moneyName: this.moneyName,
      unpressed: this.unpressed.all(),
      requests: this.requests.all(),
      passages,
      ways: this.ways.all(),
    };
  }
}
