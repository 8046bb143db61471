import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** A path in the checkout, wherever the script was started. */
export const inRoot = (...parts: string[]): string => join(root, ...parts);
