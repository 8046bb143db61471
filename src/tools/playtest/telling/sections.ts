/** The report's sections, for the terminal and the page alike. `most` is where a long list is cut. */
import { grouped, percent } from '../../format';
import type { PlaytestReport } from '../report';
import type { WhyUnpressed } from '../run-record';
import {
  code,
  commonestFirst,
  groupsOf,
  list,
  many,
  marginOf,
  note,
  runsIn,
  say,
  shareText,
  some,
  somePassages,
  tableOf,
  text,
  type Block,
  type Item,
  type Row,
  type Section,
  type Words,
} from './blocks';
import { CAUSES } from './causes';
import { arrivalOf, moreOfKind, whatToFix } from './fixes';
import { sortUnreached } from './unreached';

type Writer = (report: PlaytestReport, most: number) => Block[];

const UNPRESSED: Record<WhyUnpressed, string> = {
  field: 'Fields that cannot be filled in',
  canvas: 'Drawings and frames',
  skip: 'Links to a passage tagged "playtest-skip"',
  outside: 'Links out of the story',
  interface: 'Back, Restart, Saves and the like',
};
const UNUSED = { maneuver: 'Maneuvers', item: 'Items', gear: 'Gear' };
const MOST_LINES = 5;

const plain = (words: Words): Item => ({ words });

export const settingsOf = ({ runs, player, from, seed }: PlaytestReport): Words =>
  say`${many(runs, 'run')} by the ${player} player${from !== undefined && say`, from ${{ passage: from }}`}, with the seed ${code(seed)}. ±\u00a0is the 95% margin.`;

const toFix: Writer = (report, most) => {
  const kinds = [...groupsOf(whatToFix(report), ({ kind }) => kind)];
  const rare = percent(marginOf({ count: 0, of: report.runs }));
  if (!kinds.length) return [text(say`Nothing to fix. A fault in fewer than ${rare} of runs could have been missed.`)];
  return kinds.flatMap(([kind, fixes]): Block[] => [
    { type: 'fixes', items: fixes.slice(0, most) },
    ...(fixes.length > most ? [note(moreOfKind(kind, fixes.length - most))] : []),
  ]);
};

const endings: Writer = ({ endings: ended, unfinished, runs: of }, most) => {
  const rows = commonestFirst(ended).map(({ passage, runs, replay }): Row => ({
    passage,
    run: replay,
    words: [{ passage }],
    cells: [{ count: runs, of }],
  }));
  const causes = Object.entries(CAUSES).flatMap(([cause, { happened }]) => {
    const count = runsIn(unfinished.filter((each) => each.cause === cause));
    return count ? `${shareText({ count, of })} ${happened}` : [];
  });
  if (!rows.length) return [];
  return [
    ...tableOf(['Passage', 'Share of runs'], rows, most),
    ...(causes.length ? [text(say`Of all runs, ${some(causes, Infinity)}.`)] : []),
  ];
};

const fights: Writer = (report, most) => {
  const hasDraws = report.fights.some(({ drawn }) => drawn > 0);
  const rows = report.fights.map((fight): Row => {
    const { passage, runs, wonFirst, met, won, lost, fled, drawn, rounds, foes } = fight;
    const against = foes.length > 0 && say`Foes: ${foes[0].foes}${foes.length > 1 && ', most often'}. `;
    return {
      passage,
      words: [{ passage }],
      cells: [
        { count: wonFirst, of: runs },
        ...[runs, met, won, lost, fled, ...(hasDraws ? [drawn] : [])].map((count) => grouped(count)),
        won + lost + fled + drawn ? grouped(rounds, 1) : '-',
      ],
      under: [say`${against}${arrivalOf(fight, report)}`],
    };
  });
  const head = [
    'Passage',
    'Won first try',
    'Runs',
    'Met',
    'Won',
    'Lost',
    'Fled',
    ...(hasDraws ? ['Drawn'] : []),
    'Rounds',
  ];
  const key = say`The share is of the runs that came to the fight. Met and what follows count every try. Rounds are the mean, and figures on arriving the median.`;
  // Fights are what the report is read for, so more of them are kept.
  return rows.length ? [...tableOf(head, rows, most * 3), note(key)] : [];
};

const unreached: Writer = (report, most) => {
  if (!report.unreached.length) return [];
  const { doors, skipped, unnamed, adrift } = sortUnreached(report);
  const count = many(report.unreached.length, 'passage');
  const kinds = (named: [string, string[]][]): Block[] =>
    list(
      named.flatMap(([label, names]) => (names.length ? plain(say`${label}: ${somePassages(names, most)}.`) : [])),
      Infinity,
    );
  const doorsThat = (follow: boolean): string[] =>
    doors.flatMap(({ passage, followsFight }) => (followsFight === follow ? passage : []));
  const closed: [string, string[]][] = [
    ['Named in a passage that runs saw', doorsThat(false)],
    ['Named by a fight, perhaps for an end that it never had', doorsThat(true)],
  ];
  if (report.from !== undefined)
    return [text(say`${count} went unseen, as is to be expected when runs start partway.`), ...kinds(closed)];
  return [
    text(say`${count} went unseen.`),
    ...kinds([
      ...closed,
      ['Behind those', doors.flatMap(({ behind }) => behind)],
      ['Named in no passage', unnamed],
      ['Named only in the sidebar, code, an ending or an unseen passage', adrift],
      ['Tagged "playtest-skip", or behind one that is', skipped],
    ]),
  ];
};

const unused: Writer = (report, most) =>
  list(
    [...groupsOf(report.unused, ({ why, kind }) => `${why} ${kind}`).values()].map((group) => {
      const [{ kind, why }] = group;
      const reason = why === 'never offered' ? 'never on offer' : `that the ${report.player} player never wanted`;
      const ids = group.map(({ id }) => id);
      return plain(say`${UNUSED[kind]} ${reason}: ${some(ids, most)}.`);
    }),
    Infinity,
  );

const flavor: Writer = ({ flavor: { passages, lines }, from }, most) => {
  if (!passages.length) return [];
  const unread = passages.filter(({ runs }) => !runs).map(({ passage }) => passage);
  const often = lines.slice(0, MOST_LINES).map(({ passage, text: line, runs, usual, most: peak }): Item => ({
    passage,
    words: [code(line)],
    under: [
      say`From ${{ passage }}: usually ${many(usual, 'time')} and at most ${peak}, in the ${many(runs, 'run')} that read it`,
    ],
  }));
  return [
    text(
      say`Runs read ${passages.length - unread.length} of ${many(passages.length, 'flavor passage')}${from !== undefined && ' in the whole story'}.${
        unread.length > 0 && say` Never read: ${somePassages(unread, most)}.`
      }`,
    ),
    ...(often.length ? [text(say`The lines read most often:`), ...list(often, MOST_LINES)] : []),
  ];
};

const unpressed: Writer = (report, most) =>
  list(
    Object.entries(UNPRESSED).flatMap(([why, label]) => {
      const named = commonestFirst(report.unpressed.filter((each) => each.why === why)).map(
        ({ label: name, passage }) => say`${code(name || '(no label)')} in ${{ passage }}`,
      );
      return named.length ? plain(say`${label}: ${some(named, Math.ceil(most / 2))}.`) : [];
    }),
    Infinity,
  );

const where = (passage: string, count: number, { runs }: PlaytestReport): Words =>
  say`In ${{ passage }}, in ${shareText({ count, of: runs })} of runs`;

const explained = (words: Words, blocks: Block[]): Block[] => (blocks.length ? [text(words), ...blocks] : []);

const requests: Writer = (report, most) =>
  explained(
    say`A playtest has no network, so the story went without these.`,
    list(
      commonestFirst(report.requests).map(({ passage, address, runs }) => ({
        passage,
        words: [code(address)],
        under: [where(passage, runs, report)],
      })),
      most,
    ),
  );

const doubts: Writer = (report, most) =>
  explained(
    say`These errors may come only of what the playtest lacks: a script that could not be loaded, a newer SugarCube, or a part of a browser. Try them in a browser.`,
    list(
      commonestFirst(report.doubts).map(({ passage, message, runs, replay }) => ({
        passage,
        run: replay,
        words: [code(message)],
        under: [where(passage, runs, report)],
      })),
      most,
    ),
  );

const WRITERS: [string, Writer][] = [
  ['What to fix', toFix],
  ['Endings', endings],
  ['Fights', fights],
  ['Never reached', unreached],
  ['Unused', unused],
  ['Flavor', flavor],
  ['Not pressed', unpressed],
  ['Asked of the network', requests],
  ['Doubtful errors', doubts],
];

/** The first is always what to fix. One with nothing to say is left out. */
export const sectionsOf = (report: PlaytestReport, most: number): Section[] =>
  WRITERS.map(([title, write]) => ({ title, blocks: write(report, most) })).filter(({ blocks }) => blocks.length > 0);
