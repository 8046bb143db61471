import { getOwn } from '../../kernel/json';
import { isMeets, isLineupWord, isVersus, tokensOf, type Token } from '../../kernel/tokens';
import type { MacroTable } from '../../play/call';

/** A call's arguments, without the values that are known only in play. */
export interface FixedArguments {
  raw: string;
  /** The same, but with the values that are `varying` left in. */
  withVarying: string;
  /** Whether an id is known only in play. A stand-in then has its place. */
  hasStandIn: boolean;
  /** The options that were left out or given a stand-in value. */
  unknown: string[];
  /** As written, those of the values that may affect how a fight goes. */
  varying: string[];
}

const COSMETIC_OPTIONS = [
  'name',
  'pronouns',
  'portrait',
  'sprite',
  'figure',
  'backdrop',
  'icon',
  'about',
  'seed',
  'music',
  'sound',
  'pace',
  'effect',
  'look',
  'hide',
  'result',
];

/** SugarCube works out a link's target as code if no passage has that name. */
export const isComputed = (target: string): boolean => /[$`"]|(^|\W)_\w|\w\(|^'|^(setup|settings)[.[]/.test(target);

function varies({ kind, source }: Token): boolean {
  if (kind === 'link')
    return source
      .split('][')[0]
      .split(/[[\]|]|->|<-/)
      .some(isComputed);
  return kind === 'expression' || (kind === 'word' && isComputed(source));
}

/** `standIns` are ids to use where the story gives a variable. */
export function fixArguments(raw: string, table: MacroTable, standIns: readonly string[]): FixedArguments {
  const tokens = tokensOf(raw);
  const firstOption = tokens.findIndex(
    (token) => token.kind === 'word' && !varies(token) && !isLineupWord(token, table),
  );
  const ids = tokens.splice(0, firstOption < 0 ? tokens.length : firstOption);
  const varying = ids.filter(varies).map(({ source }) => source);
  const place = tokens.findIndex(isMeets) + 1;
  const isPlaceOpen = place > 0 && place < tokens.length && varies(tokens[place]);
  const hasStandIn = varying.length > 0 || isPlaceOpen;
  const spare = standIns.filter((id) => !ids.some(({ source }) => source.slice(1, -1).toLowerCase() === id));
  const nextSpare = (): string => `"${spare.shift() ?? standIns[0]}"`;
  const parts = ids.map((token) => (varies(token) ? nextSpare() : token.source));
  if (isPlaceOpen && !ids.some((token) => isVersus(token, table))) parts.push('vs', nextSpare());
  // One variable may hold a list.
  while (hasStandIn && parts.length < table.ids[0]) parts.push(nextSpare());

  const unknown: string[] = [];
  const withVarying = ids.map(({ source }) => source);
  for (let index = 0; index < tokens.length; index += 2) {
    const pair = tokens.slice(index, index + 2);
    const keyword = pair[0].source.toLowerCase();
    const spec = getOwn(table.options, keyword);
    const written = pair.map(({ source }) => source).join(' ');
    if (spec && pair[1] && varies(pair[1])) {
      unknown.push(keyword);
      if (spec.type !== 'passage' && !COSMETIC_OPTIONS.includes(keyword))
        for (const list of [varying, withVarying]) list.push(written);
      // Without these, a maneuver would seem to do nothing.
      if (spec.type === 'dice' || (spec.type === 'formula' && /^(damage|heal)$/.test(keyword)))
        parts.push(keyword, '"1d6"');
    } else for (const list of [parts, withVarying]) list.push(written);
  }
  return { raw: parts.join(' '), withVarying: withVarying.join(' '), hasStandIn, unknown, varying };
}
