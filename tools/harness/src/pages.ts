import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from './files';

export interface ServedPages {
  /** `${url}/NAME` is an empty page that runs the script of that name. */
  url: string;
  stop(): void;
}

/** The versions of Excalibur that a game may have. Each comes with its own plugin-tiled. */
export const EXCALIBURS = ['1.x', '0.32'] as const;
export type Excalibur = (typeof EXCALIBURS)[number];

const OLD_PACKAGES = {
  excalibur: 'excalibur-0.32',
  '@excaliburjs/plugin-tiled': 'plugin-tiled-0.32',
};

/**
 * Bundles scripts as a game's production build would, and serves them on loopback. Each of
 * `folders` is served under its own name.
 */
export async function servePages(
  scripts: Record<string, string>,
  folders: Record<string, string> = {},
  excalibur: Excalibur = '1.x',
): Promise<ServedPages> {
  const { build } = await import('vite');
  const built = scratchFolder();
  const isOld = excalibur === '0.32';
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: isOld ? OLD_PACKAGES : {} },
    build: {
      outDir: built.path,
      modulePreload: false,
      reportCompressedSize: false,
      // The queries of 0.32 go by class name, so it draws nothing once names are mangled.
      rolldownOptions: {
        input: scripts,
        output: { keepNames: isOld, entryFileNames: '[name].js' },
      },
    },
  });

  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? '', 'http://localhost').pathname);
    const [, first, ...rest] = path.split('/');
    // Isolation gives the page a fine clock.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    if (Object.hasOwn(scripts, first)) {
      const head = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">`;
      response.setHeader('Content-Type', 'text/html');
      response.end(`${head}<script type="module" src="/${first}.js"></script>`);
      return;
    }
    if (path.endsWith('.js')) response.setHeader('Content-Type', 'text/javascript');
    const file = Object.hasOwn(folders, first) ? [folders[first], ...rest] : [built.path, path];
    readFile(join(...file)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close();
      built.remove();
    },
  };
}
