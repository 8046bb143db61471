import { refilled } from './levels';
import type { Config, State } from './types';

export function start(config: Config): State {
  return {
    turns: 0,
    phase: 'pick',
    fighters: config.sheets.map((sheet) => ({
      ...refilled(config, sheet, sheet.levels),
      bonus: 0,
      armed: sheet.weapons !== 'none',
      disarmedBy: [],
      levels: { ...sheet.levels },
      rounds: 0,
      fell: 0,
    })),
    secrets: [],
    last: [],
    conceded: false,
  };
}
