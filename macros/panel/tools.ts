import { flavorPassages } from '../flavor/story-flavor';

/** What `haymaker check` calls inside a running story. Not for authors. */
export const tools = { flavorPassages };
