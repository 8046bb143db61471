import { nameFromId, Wording } from '../../../character/wording';
import type { Moment } from '../../../kernel/beat';
import type { Seat } from '../../../kernel/fighter';
import { getOwn } from '../../../kernel/json';
import type { Telling } from '../../../kernel/screen';
import { isPlainAttack, type Config } from '../types';

/** Whom and what a line of the log is about. */
interface Parties {
  actor: Seat;
  target?: Seat;
  maneuver?: string;
  status?: string;
  stat?: string;
}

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
    return String(getOwn(this.config.maneuvers, id)?.name ?? this.optional(`maneuver.${id}`) ?? nameFromId(id));
  }

  /** "Roll: 2d6", as a part of a sentence. */
  row(row: string, formula: string): string {
    return this.say('rules.row', { row: this.say(`row.${row}`), formula }).replace(/\.$/, '');
  }

  /** The values `{name}`, `{target}`, `{maneuver}`, `{status}` and `{stat}`. */
  partiesOf({ actor, target, maneuver, status, stat }: Parties): Record<string, string> {
    return {
      name: this.name(actor),
      ...(target !== undefined && { target: this.object(target) }),
      ...(maneuver && { maneuver: this.maneuver(maneuver) }),
      ...(status && { status: this.status(status) }),
      ...(stat && { stat: this.stat(stat) }),
    };
  }

  /** A line of fact, from the word `summary.KEY`. */
  summary(key: string, parties: Parties, values?: Record<string, string | number>): string {
    return this.say(`summary.${key}`, { ...this.partiesOf(parties), ...values });
  }

  /** A moment for flavor, with the tags and values of its `subject`: a maneuver, or the id of a status. */
  moment(
    name: string,
    { actor, target }: Parties,
    subject?: { id: string; type?: string } | string,
    more?: Pick<Moment, 'tags' | 'values'>,
  ): Moment {
    const [tags, values] = [{ ...more?.tags }, { ...more?.values }];
    if (typeof subject === 'string') [tags.status, values.status] = [[subject], this.status(subject)];
    else if (subject) {
      tags.attack = [isPlainAttack(subject.id) ? 'attack' : subject.id];
      tags.type = subject.type ? [subject.type] : [];
      values.attack = values.item = this.maneuver(subject.id);
    }
    return { name, actor, target, tags, values };
  }
}
