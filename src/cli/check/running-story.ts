import type { api } from '../../../macros/api';
import type { MacroTable } from '../../../macros/tables';
import { blankOut } from '../../flavor/markup';
import { isFlavorTag } from '../../flavor/tags';
import { CliError } from '../cli-error';
import { isCode } from '../story/find-duplicates';
import type { OpenedStory } from '../story/open-story';
import { withoutPack } from '../story/pack-markers';
import type { Passage } from '../story/story';

/** The parts of `window.SugarCube` that the check uses. */
interface SugarCube {
  Macro: {
    has(name: string): boolean;
    get(name: string): { handler: unknown } | null;
    tags: { has(name: string): boolean };
  };
  SimpleAudio: { tracks: { has(id: string): boolean } };
  State: { passage: string; variables: Record<string, unknown> };
  Story: { has(name: string): boolean; get(name: string): { text: string } };
  setup: { haymaker?: typeof api };
}

/** A story that has reached its first passage, and its source. */
export interface RunningStory {
  sugarcube: SugarCube;
  api: typeof api;
  tools: typeof api.tools;
  tables: Record<string, MacroTable>;
  /** The passages that SugarCube may read as markup. */
  passages: Passage[];
  flavor: Passage[];
  /** All of the author's markup and scripts, without comments. */
  source: string;
}

const isMarkup = ({ name, tags }: Passage): boolean =>
  !/^Story(Data|Settings|Interface)$/.test(name) && !tags.some((tag) => /^(Twine\..*|annotation)$/.test(tag));

export function runningStory({ window, passages: all, errors }: OpenedStory): RunningStory {
  const sugarcube = window.SugarCube as SugarCube;
  const { haymaker } = sugarcube.setup;
  if (!haymaker?.tools) throw new CliError(`Haymaker did not start in this story. ${errors.join(' ')}`.trim());
  const passages = all.filter((passage) => isMarkup(passage) && !isCode(passage));
  const scripts = all.filter(({ tags }) => tags.includes('script')).map(({ text }) => withoutPack(text));
  return {
    sugarcube,
    api: haymaker,
    tools: haymaker.tools,
    tables: haymaker.tools.macroTables(haymaker.tools.catalog),
    passages,
    flavor: passages.filter(({ tags }) => tags.some(isFlavorTag)),
    source: [...scripts, ...passages.map(({ text }) => blankOut(text, ({ comment }) => comment))].join('\n'),
  };
}
