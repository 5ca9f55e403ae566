import { Worker } from 'node:worker_threads';
import type { StartCommanderWorker } from '@isorama/match';
import { packaged } from '../server/package-files';

export const startThread: StartCommanderWorker = ({ onDecision, onError }) =>
  new Worker(packaged('dist/cli/commander-worker.js'))
    .on('message', onDecision)
    .on('error', (error) => onError(error.message));
