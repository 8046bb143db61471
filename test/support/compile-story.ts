import { deriveIfid } from '../../src/cli/build';
import { embeddedFormat } from '../../src/cli/story/find-format';
import { assemble, type AssembleOptions } from '../../src/twee/assemble';
import { compileWithExtwee } from '../../src/twee/compile-with-extwee';
import type { Story } from '../../src/twee/story';

/** A story read from Twee, as one HTML page. */
export function compileStory(story: Story, { format = embeddedFormat(), ...options }: AssembleOptions = {}): string {
  return compileWithExtwee(assemble(story, { ifidFor: deriveIfid, format, ...options }), format);
}
