import { gameOf } from '../../src/catalog';
import type { FightSetup } from '../../src/core/fighter';
import { countMoments, momentsOf, neediestFirst, type CoverageRow } from '../../src/flavor/coverage';
import { stageOf } from '../../src/flavor/stage';
import { oddsOf } from '../../src/odds/odds';
import { table, testPanel, type Section } from '../../src/ui/panel/test-panel';
import { libraryFor } from '../flavor/story-flavor';
import { catalog } from '../registry';
import { rehearse } from '../rehearse';
import { ask } from '../story-values';
import { lintFlavor } from './lint';

const FIGHTS = 100;
const ROWS = 12;

const percent = (chance: number): string => `${(chance * 100).toFixed(1)}%`;

function* odds(setup: FightSetup): Section {
  const { win, lose, draw, turns, margin = 0, exact, endless } = yield* oddsOf(gameOf(catalog, setup), setup, { ask });
  const tactics = setup.fighters.map(({ name, options }) => `${name}: ${options.tactics}`).join(', ');
  return [
    table(['Win', 'Lose', 'Draw', 'Turns'], [[...[win, lose, draw].map(percent), turns.toFixed(1)]]),
    `${exact ? 'Exact' : `An estimate, ±${percent(margin)}`}, with story variables as they are now and these tactics. ${tactics}.`,
    endless > 0 && `In ${percent(endless)} of fights nobody can win.`,
  ];
}

function* mistakes(setup: FightSetup): Section {
  const rows = [
    ...rehearse(setup).map((warning) => ['This fight', warning]),
    ...(yield* lintFlavor(stageOf(setup))).map(({ passage, message }) => [passage, message]),
  ];
  return rows.length ? table(['Where', 'What'], rows) : 'None found.';
}

function* coverage(setup: FightSetup): Section {
  const { ruleset } = gameOf(catalog, setup);
  const rows = new Map<string, CoverageRow>();
  for (let seed = 0; seed < FIGHTS; seed++) {
    yield countMoments(rows, momentsOf(ruleset, setup, seed), setup, libraryFor(ruleset.id), 1 / FIGHTS);
  }
  const neediest = neediestFirst(rows).slice(0, ROWS);
  return table(
    ['Tags', 'Times a fight', 'Variants'],
    neediest.map(({ tags, times, variants }) => [tags, times.toFixed(2), variants]),
  );
}

/** For those who work in the Twine app, and so have no `haymaker` command. */
export function showPanel(into: HTMLElement, setup: FightSetup): void {
  into.replaceChildren(
    testPanel({ Odds: odds(setup), Mistakes: mistakes(setup), 'What to write next': coverage(setup) }),
  );
}
