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

export type Nameable = 'maneuver' | 'fighter' | 'status' | 'type' | 'stat';

export class BattleWording extends Wording {
  constructor(
    protected override readonly config: Config,
    telling: Telling,
    /** Hears of each thing that is named, so that Rules can have an entry for it. */
    private readonly onNamed?: (kind: Nameable, id: string) => void,
  ) {
    super(config, telling);
  }

  /** A reaction's roll is not the one that the ruleset has a word for. */
  withPlainRoll(): BattleWording {
    const words = Object.entries(this.config.words).filter(([key]) => key !== 'roll');
    return new BattleWording({ ...this.config, words: Object.fromEntries(words) }, this.telling, this.onNamed);
  }

  override stat(id: string): string {
    this.onNamed?.('stat', id);
    return super.stat(id);
  }

  override status(id: string): string {
    this.onNamed?.('status', id);
    return super.status(id);
  }

  isStatus(id: string): boolean {
    return Boolean(getOwn(this.config.statuses, id));
  }

  type(id: string): string {
    this.onNamed?.('type', id);
    return id;
  }

  /** A kind of fighter, who need not have a seat. */
  fighter(id: string): string {
    this.onNamed?.('fighter', id);
    return String(this.config.kinds.find((kind) => kind.id === id)?.options.name ?? nameFromId(id));
  }

  /** What it means to have one of the hidden stats by which d20 counts advantage. */
  edge(stat: number): string | undefined {
    const { id, hidden } = this.config.stats[stat];
    return hidden ? this.optional(`about.edge.${id}`) : undefined;
  }

  maneuver(id: string): string {
    this.onNamed?.('maneuver', id);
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
