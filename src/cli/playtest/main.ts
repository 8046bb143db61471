// A thread of a playtest. It plays each run that it is sent, in a page of its own.
import { Socket } from 'node:net';
import { setImmediate as breathe } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { builtInRegistry } from '../../built-in';
import { Journal } from '../../tools/playtest/journal';
import { Reader } from '../../tools/playtest/players/reader';
import type { RunOrder } from '../../tools/playtest/run-record';
import { addStandIns } from '../../tools/playtest/page/stand-ins';
import type { PageWindow } from '../../tools/playtest/page/watch-page';
import { PageMaker } from './page-maker';
import { makeTimersPrompt } from './prompt-timers';
import { writePulse } from './pulse';
import type { PageToPlay } from './thread-lanes';

// The page's own ways to the network are taken away, but a frame in it has new ones. They wait for ever.
Socket.prototype.connect = function (this: Socket) {
  return Object.assign(this, { connecting: true });
};

const given: { page: PageToPlay; pulse: Int32Array } = workerData;
const pages = new PageMaker(given.page);
const builtIn = builtInRegistry().catalog;
const pulse = (beat: number, passage: string): void => writePulse(given.pulse, beat, passage);

async function play(order: RunOrder): Promise<void> {
  const journal = new Journal(order);
  journal.hasOldSugarCube = given.page.hasOldSugarCube;
  let reader: Reader | undefined;
  await pages.open({
    onRejection: (message) => journal.error(message),
    onMissingScript(address) {
      journal.lacksScript = true;
      journal.request(address);
    },
    onNavigation: () => journal.giveUp('left-page'),
    prepare(made) {
      const window: PageWindow = Object(made);
      addStandIns(window);
      pulse(0, journal.passage);
      reader = new Reader(window, journal, { breathe, pulse, builtIn });
    },
  });
  parentPort?.postMessage(await reader?.play());
}

makeTimersPrompt();
parentPort?.on('message', (order: RunOrder) => void play(order));
