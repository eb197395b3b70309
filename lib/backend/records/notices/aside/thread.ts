import { parentPort, workerData } from 'node:worker_threads';
import { prepareOne, type ReadingTask } from '../prepare';

parentPort?.postMessage(prepareOne(workerData as ReadingTask));
