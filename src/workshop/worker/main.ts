// Runs in each of the workshop's workers. It is given fights as data, and never any of a story's code.
import { builtInRegistry } from '../../built-in';
import { portableJobs } from '../../tools/odds/odds-jobs';
import { serveInSlices } from '../../tools/threads/between-events';

const take = serveInSlices(portableJobs(builtInRegistry().catalog), (reply) => postMessage(reply));
addEventListener('message', ({ data }) => take(data));
postMessage('ready');
