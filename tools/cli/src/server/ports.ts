import { createAdaptorServer } from '@hono/node-server';
import { InputError } from '@isorama/sim-core/error';
import type { Hono } from 'hono';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { EditorState } from './editor-state';
import { explain } from './failure';
import type { ServerEnv } from './guard';

export const LOOPBACK = '127.0.0.1';
const REMEMBERED_PORTS = 4;

export interface Listening {
  port: number;
  close(): void;
}

/** Serves `app` on the loopback address. Port 0 means any free port. */
export async function listen(app: Hono<ServerEnv>, port: number): Promise<Listening> {
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') {
      throw explain(`Cannot serve on port ${port}`, error);
    }
    throw new InputError(`Port ${port} is taken. Choose another, or leave --port out.`);
  }
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}

/** The ports that the editor served this project on, latest first. */
export async function recallPorts(state: EditorState): Promise<number[]> {
  const ports = (await state.read('ports'))?.match(/\d+/g)?.map(Number) ?? [];
  return ports.filter((port) => port >= 1 && port <= 65535);
}

export async function rememberPort(state: EditorState, port: number, former: number[]) {
  const ports = [...new Set([port, ...former])].slice(0, REMEMBERED_PORTS);
  // A read-only project can still be opened and played.
  await state.write('ports', JSON.stringify(ports)).catch(() => undefined);
}
