import { appConfig } from '../../vite.app.js';

export default appConfig('simulator', { playsInWorker: true });
