import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { ownPagesOnly, type ServerEnv } from '../server/guard';
import { listen, LOOPBACK } from '../server/ports';
import type { Site } from './site';

/** Serves the latest export. It has a port of its own, so the game cannot reach the editor's files. */
export class Preview {
  private site: Site = new Map();
  private address?: Promise<string>;

  /** Gives its address. */
  show(site: Site): Promise<string> {
    this.site = site;
    return (this.address ??= this.listen());
  }

  private async listen(): Promise<string> {
    const app = new Hono<ServerEnv>().use(ownPagesOnly).get('*', (context) => {
      const name = context.req.path.slice(1) || 'index.html';
      const bytes = this.site.get(name);
      if (!bytes) return context.notFound();
      const type = getMimeType(name) ?? 'application/octet-stream';
      return context.body(bytes as Uint8Array<ArrayBuffer>, 200, { 'Content-Type': type });
    });
    return `http://${LOOPBACK}:${(await listen(app, 0)).port}/`;
  }
}
