import { mergeConfig } from 'vite';
import { appConfig } from '../../vite.app.js';

const pages = ['index.html', 'handover.html'].map((page) => `${import.meta.dirname}/${page}`);

export default mergeConfig(appConfig('editor', { playsInWorker: true }), {
  build: { rolldownOptions: { input: pages } },
});
