import { parentPort } from 'node:worker_threads';
import { decide, type CommanderJob } from '@isorama/bot-ai';

parentPort?.on('message', (job: CommanderJob) => parentPort?.postMessage(decide(job)));
