import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { h, type ComponentChildren } from 'preact';
import { getOwn } from '../../kernel/json';
import { describeOption } from '../../tools/format';
import { makeElement } from '../../view/dom';
import type { MacroHelp } from '../assets';
import type { Lexicon } from '../frame/protocol';
import { callAt, shortName, type OpenCall } from './call-at';

/** What the story's own tables and the manual know. */
export interface Reference extends Lexicon {
  manual: Record<string, MacroHelp>;
}

export interface Help {
  name: string;
  text: string;
}

export function macroHelp(macro: string, { manual, macros }: Reference): Help {
  const options = Object.keys(getOwn(macros, macro)?.options ?? {}).join(', ');
  return { name: `<<${macro}>>`, text: getOwn(manual, macro)?.summary || `Its options: ${options}.` };
}

/** The manual explains these macros' options once, under the other's name. */
const TAKES_THE_SAME: Record<string, string> = {
  tournament: 'fight',
  gear: 'status',
  item: 'maneuver',
  class: 'fighter',
};

export function optionHelp({ macro, table }: OpenCall, keyword: string, { manual, ids }: Reference): Help {
  const spec = table.options[keyword];
  const takes = [...new Set([spec, ...(spec.or ?? [])].map(describeOption))].join('. Under other rules, ');
  const meaningIn = (name: string = ''): string | undefined => getOwn(getOwn(manual, name)?.options ?? {}, keyword);
  const isOwnStat = macro === 'fighter' && ids.stat.includes(keyword);
  const meaning = isOwnStat ? 'A stat of this story.' : (meaningIn(macro) ?? meaningIn(getOwn(TAKES_THE_SAME, macro)));
  return { name: keyword, text: `${meaning ? `${meaning} ` : ''}Takes ${takes}.` };
}

/** Help on the macro's name, keyword or value at an offset. */
export function helpAt(text: string, offset: number, reference: Reference): Help | undefined {
  const start = offset - (/[\w-]*$/.exec(text.slice(Math.max(0, offset - 60), offset))?.[0].length ?? 0);
  const word = /^[\w-]*/.exec(text.slice(start, start + 60))?.[0].toLowerCase() ?? '';
  if (text.startsWith('<<', start - 2)) {
    return getOwn(reference.macros, shortName(word)) && macroHelp(shortName(word), reference);
  }
  const call = callAt(text, start, reference.macros);
  if (!call) return undefined;
  const keyword = call.keyword ?? (!call.open && getOwn(call.table.options, word) ? word : undefined);
  return keyword ? optionHelp(call, keyword, reference) : macroHelp(call.macro, reference);
}

export const helpView = ({ name, text }: Help): ComponentChildren => [h('code', {}, name), ' ', text];

export const helpOnHover = (referenceNow: () => Reference | undefined): Extension =>
  hoverTooltip(
    ({ state }, pos) => {
      const reference = referenceNow();
      const help = reference && state.wordAt(pos) && helpAt(state.doc.toString(), pos, reference);
      if (!help) return null;
      return {
        pos,
        above: true,
        create: () => ({ dom: makeElement('p', { class: 'help-tip' }, helpView(help)) }),
      };
    },
    { hideOnChange: true },
  );
