import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { ownPagesOnly, type ServerEnv } from './guard';
import { listen, LOOPBACK } from './ports';

const OPEN_MS = 20_000;

/**
 * Edits made after a server died are only in the browser, which ties them to that server's port.
 * This serves one page on each such port for a moment, and that page hands them to the editor.
 * Gives the origins that it could open.
 */
export function createHandover(appFolder: string, formerPorts: readonly number[]) {
  const open = new Set<number>();
  return async (ownPort: number): Promise<string[]> => {
    const app = new Hono<ServerEnv>();
    app.use(ownPagesOnly, async (context, next) => {
      const parents = `http://${LOOPBACK}:${ownPort} http://localhost:${ownPort}`;
      context.header('Content-Security-Policy', `frame-ancestors ${parents}`);
      await next();
    });
    app.on('GET', ['/handover.html', '/assets/*'], serveStatic({ root: appFolder }));
    app.onError((error, context) => context.text(error.message, 403));

    for (const port of formerPorts) {
      if (port === ownPort || open.has(port)) continue;
      const server = await listen(app, port).catch(() => undefined);
      if (!server) continue;
      open.add(port);
      setTimeout(() => {
        open.delete(port);
        server.close();
      }, OPEN_MS);
    }
    return [...open].map((port) => `http://${LOOPBACK}:${port}`);
  };
}
