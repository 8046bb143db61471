import { assemble, type AssembleOptions } from '../../twee/assemble';
import { compileWithExtwee } from '../../twee/compile-with-extwee';
import type { Story } from '../../twee/story';
import { deriveIfid } from './derive-ifid';
import { embeddedFormat } from './story-format';

/** A story read from Twee, as one HTML page. */
export function compileStory(story: Story, { format = embeddedFormat(), ...options }: AssembleOptions = {}): string {
  return compileWithExtwee(assemble(story, { ifidFor: deriveIfid, format, ...options }), format);
}
