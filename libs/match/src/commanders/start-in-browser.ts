import type { StartCommanderWorker } from './pool';

/** Bundlers find the worker's script by this exact form of `new Worker`. */
export const startInBrowser: StartCommanderWorker = ({ onDecision, onError }) => {
  const worker = new Worker(new URL('./browser-worker.ts', import.meta.url), {
    type: 'module',
    name: 'commander',
  });
  worker.addEventListener('message', ({ data }) => onDecision(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onError(event.message ?? 'its script could not be loaded');
  });
  return worker;
};
