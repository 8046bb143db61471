import { assemble, type AssembleOptions } from './assemble';
import { compileWithExtwee } from './compile-with-extwee';
import type { Story } from './story';
import { embeddedFormat, type StoryFormat } from './story-format';

export interface CompileOptions extends AssembleOptions {
  format?: StoryFormat;
}

/** A story read from Twee, as one HTML page. */
export function compileStory(story: Story, options: CompileOptions = {}): string {
  return compileWithExtwee(assemble(story, options), options.format ?? embeddedFormat());
}
