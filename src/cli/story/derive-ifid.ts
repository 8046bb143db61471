import { createHash } from 'node:crypto';
import { asIfid } from '../../twee/story-data';

/** An IFID that depends only on the title, so that every build of a story that has none agrees. */
export const deriveIfid = (title: string): string => asIfid(createHash('sha1').update(title).digest('hex'));
