import { capitalise } from '../../core/words';
import type { Odds } from '../../odds/odds';
import { alarmsOf, standingOf, titleOf, turnsWord } from './assumptions';
import { columns, grouped, percent, printable } from './format';
import type { Matchup } from './matchup';

const BAR = 30;

/** The fields of `--json`. */
export function oddsAsData({ setup }: Matchup, odds: Odds, assumptions: string[]): Record<string, unknown> {
  const { win, lose, draw, turns, exact, margin, fights, reason, endless } = odds;
  const tactics = setup.fighters.map(({ options }) => options.tactics);
  return { win, lose, draw, turns, exact, margin, fights, reason, endless, tactics, assumptions };
}

export function oddsAsLines(matchup: Matchup, odds: Odds, assumptions: string[]): string[] {
  const chance = (label: string, share: number): string[] => [
    label,
    percent(share),
    '█'.repeat(Math.round(share * BAR)),
  ];
  return [
    titleOf(matchup),
    '',
    ...columns([
      chance('Win', odds.win),
      chance('Lose', odds.lose),
      chance('Draw', odds.draw),
      [capitalise(turnsWord(matchup)), grouped(odds.turns, 1), 'on average'],
    ]),
    '',
    ...alarmsOf(odds),
    standingOf(odds),
    ...assumptions,
  ];
}

export const printLines = (lines: string[]): void => console.log(lines.map(printable).join('\n'));

export const printData = (data: Record<string, unknown>): void => console.log(JSON.stringify(data, null, 2));
