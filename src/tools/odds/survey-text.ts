import { grouped, listed, marginText, percent } from '../format';
import type { Figures } from './compute-odds';
import type { Survey } from './survey';
import { explainFlag, type SurveyedFight } from './surveyed-fight';

const SURVEY_HEAD = ['Fight', 'Careless', 'Best', 'Clicks', 'Health', 'Supplies'];
const NONE = '-';
const LEAST_SHOWN = 0.05;
const SUREST_BOUND = 0.999;

export const nameOfFight = ({ passage, lineup }: SurveyedFight): string => `${passage}: ${lineup}`;

const isMixed = ({ arrivals }: Figures): boolean => Boolean(arrivals && arrivals.ways > 1);

export function chanceOf(figures: Figures | undefined): string {
  if (!figures) return NONE;
  const margin = isMixed(figures) ? ` ±${percent(figures.margin ?? 0, 0).replace('<', '')}` : '';
  // A sample with no defeat in it proves no certainty.
  if (figures.lowerBound) return `≥${percent(Math.min(figures.win, SUREST_BOUND))}${margin}`;
  return `${figures.exact ? '' : '~'}${percent(figures.win)}${margin}`;
}

/** Its cells, under `SURVEY_HEAD`. */
function cellsOf(fight: SurveyedFight): string[] {
  const { clicks, costs = [] } = fight.careless ?? {};
  const health = costs.filter(({ kind }) => kind === 'health');
  const total = (figure: 'spent' | 'start'): string =>
    grouped(Math.round(health.reduce((sum, cost) => sum + cost[figure], 0)) || 0);
  const supplies = costs.filter(({ kind, spent }) => kind === 'supply' && spent >= LEAST_SHOWN);
  return [
    nameOfFight(fight),
    chanceOf(fight.careless),
    chanceOf(fight.best),
    clicks === undefined ? NONE : grouped(clicks),
    health.length ? `${total('spent')} of ${total('start')}` : NONE,
    supplies.map(({ name, spent }) => `${grouped(spent, 1)} ${name}`).join(', ') || NONE,
  ];
}

function warningsOf({ fights, neverPicked, mistakes }: Survey): string[] {
  return [
    ...fights.flatMap((fight) => fight.flags.map((flag) => `${nameOfFight(fight)} ${explainFlag(flag)}`)),
    ...neverPicked.map(({ maneuver, certain }) =>
      certain
        ? `${maneuver} is never worth picking: the best play does without it in every fight.`
        : `${maneuver} may never be worth picking: the best play that was tried does without it in every fight.`,
    ),
    ...fights.flatMap((fight) => (fight.mistake ? `${nameOfFight(fight)} has no odds. ${fight.mistake}` : [])),
    ...mistakes,
  ];
}

function tableKey({ fights }: Survey): string[] {
  const all = fights.flatMap(({ careless, best }) => [careless ?? [], best ?? []].flat());
  if (!all.length) return [];
  const plain = all.filter((figures) => !figures.exact && !isMixed(figures));
  const within = plain.length ? `, within ${marginText(Math.max(...plain.map(({ margin = 0 }) => margin)))}` : '';
  return [
    'A careless reader picks at random. Clicks are theirs, and so is what a win costs in Health and supplies.',
    all.every(({ exact }) => exact)
      ? 'Every chance is exact.'
      : `~ is an estimate${within}. Other chances are exact. --thorough takes longer, and solves more.`,
    ...(all.some(isMixed) ? ['± is the margin where readers arrive in several ways. More --runs narrow it.'] : []),
    ...(all.some(({ lowerBound }) => lowerBound)
      ? ['≥ is an estimate for the tactics shrewd, and so a lower bound on the best play.']
      : []),
  ];
}

/** Each once. Those that hold for the same passages share a line. */
function caveatsOf({ fights, assumptions }: Survey): string[] {
  const where = new Map<string, Set<string>>();
  for (const { passage, caveats } of fights)
    for (const caveat of caveats) where.set(caveat, (where.get(caveat) ?? new Set<string>()).add(passage));
  const folded = new Map<string, string[]>();
  for (const [caveat, passages] of where) {
    const label = listed([...passages]);
    folded.set(label, [...(folded.get(label) ?? []), caveat]);
  }
  return [...assumptions, ...[...folded].map(([label, caveats]) => `${label}: ${caveats.join(' ')}`)];
}

/** A survey as plain text, for a terminal or a page to lay out. `key` explains the table. */
export const surveyText = (
  survey: Survey,
): { head: string[]; rows: string[][]; warnings: string[]; key: string[]; caveats: string[] } => ({
  head: SURVEY_HEAD,
  rows: survey.fights.map(cellsOf),
  warnings: warningsOf(survey),
  key: tableKey(survey),
  caveats: caveatsOf(survey),
});
