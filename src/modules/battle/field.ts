/** The rules of the whole field, such as reserves and rows. Each is a module, and a fight has those that it asks for. */
import type { DefinitionCompiler } from '../../character/compiler';
import type { OptionSpec } from '../../kernel/options';
import type { FieldRule } from './rulebook';
import type { Config } from './types';

/** Each gives its rule to a fight that uses it, and throws a Mistake for a wrong option. */
export const FIELD_RULES: ((compiler: DefinitionCompiler<Config>) => FieldRule | undefined)[] = [];

/** What they add to `<<fight>>`, which a config keeps in `field`, and to `<<fighter>>`. */
export const FIELD_OPTIONS: Record<'fight' | 'fighter', Record<string, OptionSpec>> = { fight: {}, fighter: {} };
