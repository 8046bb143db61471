import { assemble, type AssembleOptions } from '../../twee/assemble';
import { compileWithExtwee } from '../../twee/compile-with-extwee';
import type { Story } from '../../twee/story';
import type { StoryFormat } from '../../twee/sugarcube-format';
import { deriveIfid } from './derive-ifid';
import { embeddedFormat } from './story-format';

export interface CompileOptions extends AssembleOptions {
  format?: StoryFormat;
}

/** A story read from Twee, as one HTML page. */
export function compileStory(story: Story, options: CompileOptions = {}): string {
  return compileWithExtwee(assemble(story, { ifidFor: deriveIfid, ...options }), options.format ?? embeddedFormat());
}
