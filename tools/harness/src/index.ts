export { COMPARES_PIXELS, launchBrowser, openPage, pixelsOf } from './browser';
export { cliPath, freePort, runCli, serveCli, type Served } from './cli';
export { repoRoot, scratchFolder, testData } from './files';
export { EXCALIBURS, servePages, type Excalibur, type ServedPages } from './pages';
export { pressOnLayout } from './keyboard';
export { serveFolder } from './file-server';
