import { nameFromId, Wording } from '../../../character/wording';
import type { Moment } from '../../../kernel/beat';
import type { Seat } from '../../../kernel/fighter';
import { own } from '../../../kernel/json';
import type { Telling } from '../../../kernel/screen';
import { isPlainAttack, type Config } from '../types';

export class BattleWording extends Wording {
  constructor(
    protected override readonly config: Config,
    telling: Telling,
  ) {
    super(config, telling);
  }

  /** A reaction's roll is not the one that the ruleset has a word for. */
  withPlainRoll(): BattleWording {
    const words = Object.entries(this.config.words).filter(([key]) => key !== 'roll');
    return new BattleWording({ ...this.config, words: Object.fromEntries(words) }, this.telling);
  }

  maneuver(id: string): string {
    if (isPlainAttack(id)) return this.say('attack');
    return String(own(this.config.maneuvers, id)?.name ?? this.optional(`maneuver.${id}`) ?? nameFromId(id));
  }

  /** "Roll: 2d6", as a part of a sentence. */
  row(row: string, formula: string): string {
    return this.say('rules.row', { row: this.say(`row.${row}`), formula }).replace(/\.$/, '');
  }

  /** A line of the log, `summary.KEY`, whose `{name}` is the fighter in this seat. */
  summary(key: string, seat: Seat, values: Record<string, string | number> = {}): string {
    return this.say(`summary.${key}`, { name: this.name(seat), ...values });
  }

  /** What flavor knows of a maneuver. */
  flavorOf(maneuver: { id: string; type?: string } | undefined): Required<Pick<Moment, 'tags' | 'values'>> {
    if (!maneuver) return { tags: {}, values: {} };
    const { id, type } = maneuver;
    const name = this.maneuver(id);
    return {
      tags: { attack: [isPlainAttack(id) ? 'attack' : id], type: type ? [type] : [] },
      values: { attack: name, item: name },
    };
  }
}
