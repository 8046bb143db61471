import { editDistance } from '../kernel/unknown-name';
import type { Passage } from './story';

/** Whether SugarCube itself runs it before the story begins. */
export const isInit = ({ name, tags }: Passage): boolean => name === 'StoryInit' || tags.includes('init');

/** "Storyinit" and "Story Init" are ordinary passages to SugarCube. */
export const isSlipForInit = (name: string): boolean => name !== 'StoryInit' && editDistance(name, 'StoryInit') <= 1;

export const RENAME_TO_INIT = 'does not run as the story starts. Name it StoryInit, spelt just so.';
