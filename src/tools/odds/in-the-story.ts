/** The odds of a fight with its interrupts, from playing it in the story itself. */
import { copy } from '../../kernel/json';
import { Mistake } from '../../kernel/mistake';
import { wilsonMargin } from '../../odds/simulate';
import type { Work } from '../../odds/slices';
import { counted, grouped, listed, marginText, percent } from '../format';
import { playAll, type Lanes } from '../playtest/lanes';
import { planOf, USUAL } from '../playtest/run-id';
import type { FightRecord, PlayerName, RunPlan, Trial } from '../playtest/run-record';
import { runWithAssume } from '../story/assume';
import { savedVariables } from '../story/saved-variables';
import { groupsOf } from './arrived-fights';
import { flavorThatActs, interruptsOf } from './caveats';
import { variableCode } from './changes';
import type { Figures } from './compute-odds';
import { hasArrivals, keyOf, tacticsIn, type Matchup } from './matchup';
import { mixed } from './mix';

export interface StoryPlay {
  lanes: Lanes;
  passage: string;
  best?: boolean;
  /** Fewer of these, or more runs, change how many are played. */
  fights?: number;
  runs?: number;
  seed?: string;
}

const USUAL_FIGHTS = 400;
/** After each of these numbers of fights, a value that is plainly off its target is played no more. */
const STAGES = [40, 120];
/** By how many margins, since it is asked several times. */
const PLAINLY = 1.25;
/** They are played in one page. It is the same on any number of lanes, as a page may remember something. */
const IN_A_PAGE = 20;
/** Presses outside the fight, before one that does not come back to it is given up. */
const STEPS = 40;

type Ending = Pick<FightRecord, 'outcome' | 'rounds'>;

export const hasInterrupts = (matchups: readonly Matchup[]): boolean =>
  matchups.length === 1 && interruptsOf(matchups[0]).length > 0;

function trialOf({ story, setup, lineup, changes }: Matchup, values: Trial['values'] = {}): Omit<Trial, 'luck'> {
  const code = [setup.options.assume, variableCode(changes)].filter(Boolean).join(';\n') || undefined;
  const variables = runWithAssume(story, code, () => savedVariables(story.tools.app));
  const fighters = Object.fromEntries(setup.fighters.map(({ id, given = {} }) => [id, given]));
  return { variables, values, ...copy({ lineup, fighters, changes }) };
}

function figuresOf(endings: Ending[]): Figures {
  const { length: fights } = endings;
  const share = (outcome: Ending['outcome']): number =>
    endings.filter((each) => each.outcome === outcome).length / fights;
  const [win, lose] = [share('won'), share('lost')];
  const turns = endings.reduce((sum, { rounds }) => sum + rounds, 0) / fights;
  return {
    win,
    lose,
    draw: Math.max(0, 1 - win - lose),
    endless: 0,
    turns,
    exact: false,
    fights,
    margin: wilsonMargin(win, fights),
  };
}

/** Work that waits for a promise, and so must be stepped from the event loop. */
function* awaiting(promise: Promise<void>, progress: () => number): Work<void> {
  let ending: { error?: unknown } | undefined;
  promise.then(
    () => (ending = {}),
    (error: unknown) => (ending = { error }),
  );
  while (!ending) yield progress();
  if ('error' in ending) throw ending.error;
}

/**
 * The nth fight has the same arrival and the same luck whatever is changed, so that two values differ by little but
 * their effect. With a `target`, few are played where the rate is far from it.
 */
export function* playInStory(matchup: Matchup, play: StoryPlay, target?: number): Work<Figures> {
  const { lanes, passage, best, fights = Infinity, runs = 0, seed = USUAL.seed } = play;
  const most = Math.max(runs, Math.min(fights, USUAL_FIGHTS));
  const stages = [...STAGES.filter((stage) => stage < most), most];
  const arrivals = hasArrivals(matchup) ? matchup.arrivals : undefined;
  const matchups = (arrivals?.matchups() ?? [matchup]).slice(0, most);
  const trials = matchups.map((each, place) => trialOf(each, arrivals?.all[place].values));
  const player: PlayerName = best || tacticsIn(matchup)[0] === 'shrewd' ? 'shrewd' : 'careless';
  const planAt = (number: number): RunPlan => planOf({ ...USUAL, player, seed, steps: STEPS }, number);
  const isQuiet = !flavorThatActs(matchup.story).length;
  const endings: Ending[] = [];
  let error: string | undefined;

  for (const stage of stages) {
    const numbers = Array.from({ length: Math.max(stage, trials.length) }, (_, number) => number).slice(endings.length);
    const pageOf = (page: number): number[] => numbers.slice(page * IN_A_PAGE, (page + 1) * IN_A_PAGE);
    const playing = playAll(
      lanes,
      Math.ceil(numbers.length / IN_A_PAGE),
      (page) => {
        const all = pageOf(page).map((number) => ({ ...trials[number % trials.length], luck: planAt(number).luck }));
        return { ...planAt(pageOf(page)[0]), trials: { passage, isQuiet, all } };
      },
      ({ tried = [], errors }, page) => {
        endings.push(...pageOf(page).map((_, place) => tried[place] ?? { rounds: 0 }));
        error ??= errors.map((each) => `In "${each.passage}": ${each.message}`).at(0);
      },
    );
    yield* awaiting(playing, () => endings.length / most);
    const left = endings.filter(({ outcome }) => !outcome).length;
    if (left > endings.length / 2) {
      const cause = error ?? 'See that each interrupt leads back to the fight, or ends it.';
      throw new Mistake(`${left} of ${counted(endings.length, 'fight')} in the story came to no end. ${cause}`);
    }
    const { win, margin = 0 } = figuresOf(endings);
    if (target !== undefined && Math.abs(win - target) > PLAINLY * margin) break;
  }

  const inStory = { player, unfinished: endings.filter(({ outcome }) => !outcome).length, error };
  if (!arrivals) return { ...figuresOf(endings), inStory };
  const keys = matchups.map(keyOf);
  const ways = groupsOf([...keys.keys()], (place) => keys[place]);
  const mix = { ways: ways.map((subject) => ({ subject, runs: subject.length })), runs: keys.length, of: arrivals.of };
  const each = ways.map((way) => figuresOf(endings.filter((_, number) => way.includes(number % keys.length))));
  return { ...mixed(mix, each), reason: undefined, inStory };
}

/** Who played, and how far the figure can be trusted. */
export function storyPlayLines(matchup: Matchup, { win, margin = 0, fights = 0, inStory }: Figures): string[] {
  if (!inStory) return [];
  const { player, unfinished, error } = inStory;
  const ids = interruptsOf(matchup).map((id) => `"${id}"`);
  return [
    `With ${ids.length > 1 ? 'the interrupts' : 'the interrupt'} ${listed(ids)}, it is won ${percent(win)} ${marginText(margin)} of the time. ` +
      `The playtest's ${player} player fought it ${grouped(fights)} times in the story itself, and never fled.`,
    ...(unfinished ? [`${unfinished} of those fights came to no end, and count as draws.`] : []),
    ...(error ? [`The story had an error on the way. ${error}`] : []),
  ];
}
