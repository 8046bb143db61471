/** How a player finds their way through a story. */
import type { Luck } from './luck';
import type { Press } from './presses';
import type { PlayerName } from '../run-record';

/** Strict turns would lock a reader out of a puzzle that wants one link twice. */
const WHIM = 0.05;
const UNSEEN_WEIGHT = 3;

export class Wayfinder {
  private readonly tries = new Map<string, number>();

  constructor(
    private readonly player: PlayerName,
    private readonly luck: Luck,
    private readonly hasSeen: (passage: string) => boolean,
  ) {}

  pick(passage: string, offered: Press[]): Press {
    const usual = offered.filter(({ isLastResort }) => !isLastResort);
    const presses = usual.length ? usual : offered;
    // A menu that is on every page is not new on each.
    const keyOf = ({ label, target, control }: Press): string =>
      `${control?.place === 'frame' ? '' : passage}\n${label}\n${target}`;
    const tries = presses.map((press) => this.tries.get(keyOf(press)) ?? 0);
    const least = Math.min(...tries);
    const isEven = this.player === 'careless' || (least < Math.max(...tries) && this.luck.chance(WHIM));
    const weightOf = ({ target }: Press, place: number): number =>
      isEven ? 1 : tries[place] > least ? 0 : target === undefined || !this.hasSeen(target) ? UNSEEN_WEIGHT : 1;
    const place = this.luck.weighted(presses.map(weightOf));
    this.tries.set(keyOf(presses[place]), tries[place] + 1);
    return presses[place];
  }
}
