import { hostInWorker } from '../session/host';

const worker = new Worker(new URL('../session/worker.ts', import.meta.url), { type: 'module' });
globalThis.session = hostInWorker(worker).session;
