/** What a fight's figures rest on: how many runs came to it, and with what. */
import { parseIds } from '../../character/lists';
import { isVariable } from '../../formula/story-expression';
import { quote } from '../../kernel/mistake';
import { counted, listed, percent } from '../format';
import { outlineOf } from './change-targets';
import type { Arrival } from './find-arrivals';
import { membersIn, type Matchup } from './matchup';

const MOST_NAMED = 10;
const MOST_VALUES = 3;

interface Trait {
  text: string;
  varies: boolean;
}

export const unreachedLine = (runs: number): string =>
  `None of ${counted(runs, 'run')} of a playtest reached this fight. Start the playtest from a passage nearer to it.`;

const shown = (value: unknown): string => (Array.isArray(value) ? `[${value.map(quote).join(', ')}]` : quote(value));

/** "$stout 1 to 3", "$ring in 45%". A condition that is the same for all is left out. */
function traitOf(name: string, values: unknown[], isCondition: boolean = false): Trait[] {
  const all = values.map(shown);
  const shareOf = (text: string): number => all.filter((each) => each === text).length / all.length;
  const kinds = [...new Set(all)].sort((a, b) => shareOf(b) - shareOf(a));
  const isFlag = values.every((value) => !value || value === true) && !values.includes(0);
  if (kinds.length === 1) {
    const isWorthSaying = !isCondition && (!isFlag || values[0] === true);
    return isWorthSaying ? [{ text: isFlag ? name : `${name} ${kinds[0]}`, varies: false }] : [];
  }
  const numbers = values.filter((value) => typeof value === 'number');
  const shares = kinds.slice(0, MOST_VALUES).map((kind) => `${kind} in ${percent(shareOf(kind), 0)}`);
  const text = isFlag
    ? `in ${percent(shareOf('true'), 0)}`
    : numbers.length === values.length
      ? `${Math.min(...numbers)} to ${Math.max(...numbers)}`
      : shares.join(' or ');
  return [{ text: `${name} ${text}`, varies: true }];
}

function traitsOf(usual: Matchup, matchups: Matchup[], arrivals: Arrival[]): Trait[] {
  const reads = [...new Set(matchups.flatMap((each) => outlineOf(each).reads))];
  const ofStory = reads.flatMap((read) =>
    traitOf(
      read,
      matchups.map(({ request }) => request.read?.(read)),
      !isVariable(read),
    ),
  );
  const members = membersIn(usual);
  const sides = arrivals.flatMap(({ side }) => side);
  const ofSide = [...new Set(sides.map(({ id }) => id))].flatMap((id) => {
    const own = sides.filter((fighter) => fighter.id === id);
    const fighters = matchups.flatMap(({ setup }) => setup.fighters.find((fighter) => fighter.id === id) ?? []);
    const gear = fighters.map((fighter) => parseIds(fighter.given?.has));
    const isChanged = usual.changes.some((change) => change.option !== 'tactics');
    const levels = members.includes(id) && !isChanged ? own.map(({ level }) => level) : [];
    return [
      ...traitOf(
        id,
        arrivals.map(({ side }) => side.some((fighter) => fighter.id === id)),
        true,
      ),
      ...(levels.length ? traitOf(`${id} at level`, levels) : []),
      ...(isChanged
        ? []
        : traitOf(
            `${id} at Health`,
            own.map(({ health }) => health),
          )),
      ...[...new Set(gear.flat())].flatMap((each) =>
        traitOf(
          `${id} with ${each}`,
          gear.map((has) => has.includes(each)),
          !members.includes(id),
        ),
      ),
    ];
  });
  return [...ofSide, ...ofStory].sort((a, b) => Number(b.varies) - Number(a.varies));
}

export function arrivalLines(matchup: Matchup): string[] {
  const { arrivals } = matchup;
  if (!arrivals) return [];
  const { all, of } = arrivals;
  if (!all.length) return [unreachedLine(of)];
  const traits = traitsOf(matchup, arrivals.matchups(), all).map(({ text }) => text);
  const rest = traits.length - MOST_NAMED;
  const named = rest > 1 ? [...traits.slice(0, MOST_NAMED), `${rest} more`] : traits;
  return [
    `As ${all.length} of ${counted(of, 'run')} of a playtest arrived${named.length ? `: ${listed(named)}` : ''}.`,
  ];
}
