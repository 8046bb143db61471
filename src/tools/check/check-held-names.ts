/** Names that reach a macro only in play, such as a fighter who is pushed into `$party` in chapter three. */
import { getOwn } from '../../kernel/json';
import { factsOf, messageOf } from '../../kernel/mistake';
import type { OptionSpec } from '../../kernel/options';
import { isBareWord, isCode, isLineupWord, tokensOf, type Token } from '../../kernel/tokens';
import type { Work } from '../../odds/slices';
import { fighterOptions, tablesOf } from '../../play/definitions';
import { entrantsOf, readEntrant } from '../../play/lineup';
import { attempt } from '../attempt';
import { warningAt, type Finding } from '../finding';
import type { MacroCall } from '../story/find-calls';
import { heldValues } from '../story/held-values';
import { scratchCopy, type RunningStory } from '../story/running-story';
import type { CheckedCalls } from './check-calls';
import { runCall } from './run-call';
import { tryDefinition } from './try-definition';

/** An argument that is worked out in play, and should come to a name. */
interface NameArgument {
  code: string;
  /** The option, unless this is one of the fighters. */
  keyword?: string;
  /** The call's arguments with this name in its place. */
  filled(name: string): string;
}

const NAMING: readonly OptionSpec['type'][] = ['id', 'ids', 'choice', 'passage', 'list'];
/** What a story puts in a variable while it has nobody to name. */
const PLACEHOLDER = /^(none|nobody|no[- ]?one|nothing|null|unknown|\W*)$/i;

/** The code in a token, with any variable that a list binds, as in `has "mail, $worn"`. */
function codesIn(token: Token, isList: boolean): string[] {
  if (isCode(token)) return [token.source];
  if (token.kind === 'expression') return [token.source.slice(1, -1).trim()];
  const entries = isList && token.kind === 'string' ? token.source.slice(1, -1).split(',') : [];
  return entries.map((entry) => entry.trim()).filter((entry) => /^\$[\w$.]+$/.test(entry));
}

function nameArguments(call: MacroCall, { app }: RunningStory): NameArgument[] {
  if (!/[$_`]|setup\./.test(call.raw)) return [];
  const tokens = attempt(() => tokensOf(call.raw)) ?? [];
  const table = tablesOf(app)[call.macro];
  const found = tokens.findIndex((token) => isBareWord(token) && !isLineupWord(token, table));
  const firstOption = found < 0 ? tokens.length : found;
  const takesFighters = !call.kind && !table.first && call.macro !== 'endfight';
  return tokens.flatMap((token, place) => {
    const keyword =
      place > firstOption && (place - firstOption) % 2 ? tokens[place - 1].source.toLowerCase() : undefined;
    const spec = keyword && getOwn(table.options, keyword);
    if (spec ? !NAMING.includes(spec.type) : place >= firstOption || !takesFighters) return [];
    const filled = (name: string): string =>
      tokens.map((each) => (each === token ? JSON.stringify(name) : each.source)).join(' ');
    return codesIn(token, spec ? spec.type === 'list' : false).map((code) => ({ code, keyword, filled }));
  });
}

/** What the call throws with this name for the argument, if the name is the cause. */
function faultWith(
  name: string,
  { keyword, filled }: NameArgument,
  call: MacroCall,
  { declared, rules }: CheckedCalls,
): unknown {
  const story = scratchCopy(declared);
  try {
    if (!keyword) for (const entrant of entrantsOf([readEntrant(name)])) fighterOptions(story.app, entrant.id);
    else runCall({ ...call, raw: filled(name) }, story);
    tryDefinition(story, call, rules);
    return undefined;
  } catch (error) {
    const facts = factsOf(error);
    const isCause =
      facts?.code === 'unknown-name'
        ? name.toLowerCase().includes(facts.typed.toLowerCase())
        : !keyword || (facts?.code === 'bad-value' && facts.keyword === keyword);
    return isCause ? error : undefined;
  }
}

/** Warnings, since the story may change the variable again before the macro runs. */
export function* checkHeldNames(checked: CheckedCalls): Work<Finding[]> {
  const { calls, declared: story, findings: known } = checked;
  const findings: Finding[] = [];
  const tried = new Set<string>();
  for (const call of calls) {
    for (const argument of nameArguments(call, story)) {
      // Many fights may read one story variable, and only the first is tried.
      const key = `${argument.keyword} ${argument.code}`;
      if (tried.has(key)) continue;
      if (/^(\$(?!args\b)|setup\.)/.test(argument.code)) tried.add(key);
      for (const held of heldValues(argument.code, call, story)) {
        const fault = !PLACEHOLDER.test(held.text) && faultWith(held.text, argument, call, checked);
        const use = `<<${call.typed}>> in "${call.passage.name}" may get it from ${argument.code}.`;
        // A fight that is tried with the values of the story's start has found it already.
        const isKnown = known.some(
          ({ passage, message }) => passage === call.passage.name && message.includes(messageOf(fault)),
        );
        if (fault && !isKnown && !checked.mayBeDefinedInPlay(fault, call))
          findings.push(warningAt(held, `${messageOf(fault)} ${use}`));
        yield 0;
      }
    }
  }
  return findings;
}
