/** What a character takes from one fight to the next. An author types these options as text; the pack writes them as data. */
import { isRecord } from '../kernel/json';
import { LIMITS } from '../kernel/limits';
import { integer, type Options, type OptionSpec, type OptionTable, type OptionValue } from '../kernel/options';
import { parsePairs } from './lists';

/** By the id of a pool. */
export type PoolAmounts = Record<string, number>;

/** With `turns` 0, it lasts as long as its definition says. */
type CarriedStatus = { id: string; turns: number; stacks: number };

export type Carried = {
  /** Health lost, and what is gone of the other pools. */
  wounds: number;
  spent: PoolAmounts;
  bears: CarriedStatus[];
  /** The maximum of each pool that is given none, where it cannot be worked out again. */
  highest: PoolAmounts;
};

const isPoolAmounts = (value: unknown): value is PoolAmounts =>
  isRecord(value) && Object.values(value).every(Number.isFinite);

const isStatusList = (value: unknown): value is CarriedStatus[] =>
  Array.isArray(value) &&
  value.every(
    (status) =>
      isRecord(status) && typeof status.id === 'string' && [status.turns, status.stacks].every(Number.isFinite),
  );

const printPoolAmounts = (amounts: PoolAmounts): string =>
  Object.entries(amounts)
    .map(([id, amount]) => `${id} ${amount}`)
    .join(', ');

const printStatuses = (statuses: CarriedStatus[]): string =>
  statuses.map(({ id, turns, stacks }) => `${id} ${turns}${stacks > 1 ? ` x ${stacks}` : ''}`).join(', ');

const POOL_AMOUNTS: OptionSpec = { type: 'list', data: { is: isPoolAmounts, print: printPoolAmounts } };

export const CARRIED_OPTIONS: OptionTable = {
  wounds: integer(0, LIMITS.health, 0),
  spent: { ...POOL_AMOUNTS, default: '' },
  bears: { type: 'list', default: '', data: { is: isStatusList, print: printStatuses } },
  highest: POOL_AMOUNTS,
};

/** The text is "mana 2, luck 1". */
export function readPoolAmounts(value: OptionValue | undefined): PoolAmounts {
  if (isPoolAmounts(value)) return value;
  return Object.fromEntries(parsePairs(value, 'mana 2').map(([id, amount]) => [id, Number(amount) || 0]));
}

/** The text is "curse, poison 3 x 2", with turns and then stacks. */
export function readStatuses(value: OptionValue | undefined): CarriedStatus[] {
  if (isStatusList(value)) return value;
  return parsePairs(value, 'poison 2', '').map(([id, amount]) => {
    const [turns, stacks] = amount.split(/\s*x\s*/).map(Number);
    return { id, turns: turns || 0, stacks: stacks || 1 };
  });
}

export const readCarried = ({ wounds = 0, spent, bears, highest }: Options): Carried => ({
  wounds: Number(wounds),
  spent: readPoolAmounts(spent),
  bears: readStatuses(bears),
  highest: readPoolAmounts(highest),
});
