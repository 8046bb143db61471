import type { Options } from '../../src/kernel/options';

const WIDTH = 110;

/** Definitions as an author would type them. */
export function asMacros(macro: string, definitions: Record<string, Options>): string {
  const macros = Object.entries(definitions).map(([id, options]) => {
    const lines = [`<<${macro} "${id}"`];
    for (const [keyword, value] of Object.entries(options)) {
      const option = `${keyword} ${JSON.stringify(Array.isArray(value) ? value.join(' ') : value)}`;
      if (lines[lines.length - 1].length + option.length > WIDTH) lines.push(' ');
      lines[lines.length - 1] += ` ${option}`;
    }
    return `${lines.join('\n')}>>`;
  });
  return macros.join('\n');
}
