import type { HttpBindings } from '@hono/node-server';
import { createMiddleware } from 'hono/factory';
import { timingSafeEqual } from 'hono/utils/buffer';
import { Refusal } from './failure';

export type ServerEnv = { Bindings: HttpBindings };

/** Refuses what another site sends: by its Origin, or by its Host if its name points here. */
export const ownPagesOnly = createMiddleware<ServerEnv>(async (context, next) => {
  const { localPort } = context.env.incoming.socket;
  const host = context.req.header('Host');
  const ownHosts = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${localPort}`).host,
  );
  if (!host || !ownHosts.includes(host)) {
    throw new Refusal('refused', `This server answers only at ${ownHosts[0]}.`);
  }
  const origin = context.req.header('Origin');
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Refusal('refused', 'This server answers only its own pages.');
  }
  await next();
});

export function requireToken(token: string) {
  return createMiddleware(async (context, next) => {
    if (!(await timingSafeEqual(context.req.query('token') ?? '', token))) {
      throw new Refusal(
        'offline',
        'This page has no key to the running server. Open the address that isorama printed.',
      );
    }
    await next();
  });
}
