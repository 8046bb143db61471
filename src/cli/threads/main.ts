// One more thread of a command. It does what the pool orders until the command ends.
import { receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import { createServer } from '../../tools/threads/serve';
import { commandJobs } from './jobs';

const port: MessagePort = workerData;
const server = createServer(commandJobs(), (reply) => port.postMessage(reply));

port.on('message', (order) => {
  server.take(order);
  while (server.step()) for (let next; (next = receiveMessageOnPort(port));) server.take(next.message);
});
port.postMessage('ready');
