import './modules';
import { createRegistry, type Registry } from './play/app';

/** Every module, for code that runs outside a story. */
export const builtInRegistry = (): Registry => createRegistry();
