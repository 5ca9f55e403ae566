import { serveStatic } from '@hono/node-server/serve-static';
import { InputError } from '@isorama/sim-core/error';
import type { Failure, ProjectInfo, StoredState } from '@isorama/project-files';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { streamSSE } from 'hono/streaming';
import { getMimeType } from 'hono/utils/mime';
import type { ChangeFeed } from './change-feed';
import { changeDrafts, draftChangesSchema, readClosedDrafts } from './drafts';
import { copyLabelSchema, type EditorState } from './editor-state';
import { createExporter } from './export-route';
import { explain, Refusal } from './failure';
import { ownPagesOnly, requireToken, type ServerEnv } from './guard';
import { packFiles } from './pack-files';
import { packaged } from './package-files';
import { MAX_FILE_BYTES, tooLarge, type ProjectFolder } from './project-folder';
import { isTrusted, setTrusted } from './trust';

const STATUS = { missing: 404, conflict: 409, refused: 403, offline: 401 } as const;

export interface Site {
  /** The built editor or simulator. */
  appFolder: string;
  token: string;
  info: ProjectInfo;
  project: ProjectFolder;
  examples: ProjectFolder;
  manual: ProjectFolder;
  feed: ChangeFeed;
  /** Without it the server writes nothing. */
  editing?: { state: EditorState; handOver(ownPort: number): Promise<string[]> };
}

export function createRoutes(site: Site): Hono<ServerEnv> {
  const app = new Hono<ServerEnv>();
  app.use(ownPagesOnly, secureHeaders({ strictTransportSecurity: false, xFrameOptions: 'DENY' }));
  app.use('/api/*', requireToken(site.token), async (context, next) => {
    context.header('Cache-Control', 'no-store');
    // A project's SVG or HTML must never run as a page of this origin.
    context.header('Content-Security-Policy', 'sandbox');
    await next();
  });

  app.get('/api/info', (context) => context.json(site.info));
  app.route('/api/project', readRoutes(site.project));
  app.route('/api/examples', readRoutes(site.examples));
  app.route('/api/manual', readRoutes(site.manual));
  app.get('/api/events', (context) =>
    streamSSE(context, async (stream) => {
      const page = context.req.query('page') ?? '';
      site.feed.pages.set(page, (change) => {
        void stream.writeSSE({ event: 'change', data: JSON.stringify(change) });
      });
      const closed = new Promise<void>((resolve) => stream.onAbort(resolve));
      await stream.writeSSE({ event: 'ready', data: '' });
      await closed;
      site.feed.pages.delete(page);
    }),
  );
  if (site.editing) app.route('/api', writeRoutes(site, site.editing));
  app.all('/api/*', () => {
    throw new Refusal('refused', 'These files are read-only here.');
  });
  app.get('*', serveStatic({ root: site.appFolder }));
  // The package has one copy of the large files that both apps use. Their names hold their hashes.
  app.get('/assets/*', serveStatic({ root: packaged('dist/editor') }));

  app.onError((error, context) => {
    if (!(error instanceof InputError)) console.error(error);
    const kind = error instanceof Refusal ? error.kind : 'refused';
    return context.json({ kind, message: error.message } satisfies Failure, STATUS[kind]);
  });
  return app;
}

function readRoutes(folder: ProjectFolder) {
  return new Hono()
    .get('/files', async (context) => context.json(await folder.list()))
    .get('/names', async (context) =>
      context.json(await folder.namesIn(context.req.query('folder') ?? '.')),
    )
    .get('/file', async (context) => {
      const { path, bytes, version } = await folder.read(context.req.query('path') ?? '');
      return context.body(bytes, 200, {
        'Content-Type': getMimeType(path.toLowerCase()) ?? 'application/octet-stream',
        'Isorama-Path': encodeURIComponent(path),
        'Isorama-Version': version,
      });
    })
    .get('/contents', async (context) =>
      context.body(await packFiles(folder, context.req.query('paths') ?? ''), 200, {
        'Content-Type': 'application/octet-stream',
      }),
    );
}

function cannotWriteState(error: unknown): never {
  throw explain('Cannot write to .isorama', error);
}

function writeRoutes({ project, feed }: Site, { state, handOver }: Required<Site>['editing']) {
  const limit = bodyLimit({
    maxSize: MAX_FILE_BYTES,
    onError: (context) => {
      throw tooLarge(context.req.query('path') ?? 'The unsaved work');
    },
  });
  const exportGame = createExporter(project);
  const key = '/state/:key{[\\w-]+}';
  return new Hono<ServerEnv>()
    .put('/project/file', limit, async (context) => {
      const { path = '', expected } = context.req.query();
      const bytes = Buffer.from(await context.req.arrayBuffer());
      const version = await project.save(path, bytes, expected || null);
      return context.body(null, 204, { 'Isorama-Version': version });
    })
    .delete('/project/file', async (context) =>
      context.json(await state.trash(context.req.query('path') ?? '')),
    )
    .post('/project/move', async (context) => {
      const { from = '', to = '' } = context.req.query();
      await project.move(from, to);
      return context.body(null, 204);
    })
    .post('/project/folder', async (context) => {
      await project.makeFolder(context.req.query('path') ?? '');
      return context.body(null, 204);
    })
    .post('/project/export', async (context) =>
      context.json(await exportGame(await context.req.json())),
    )
    .get('/project/kept', async (context) => context.json(await state.keptCopies()))
    .post('/project/kept', limit, async (context) => {
      const label = copyLabelSchema.parse(context.req.query());
      return context.json(await state.keep(label, Buffer.from(await context.req.arrayBuffer())));
    })
    .get('/state', async (context) => {
      // Pages first: one that is gone by now has written all that it ever will.
      const pages = [...feed.pages.keys()];
      const [entries, closed] = [await state.readAll(), await readClosedDrafts(state)];
      return context.json({ entries, closed, pages } satisfies StoredState);
    })
    .post('/drafts', limit, async (context) => {
      const changes = draftChangesSchema.parse(await context.req.json());
      const changing = state.locked(() => changeDrafts(state, changes));
      return context.json(await changing.catch(cannotWriteState));
    })
    .put(key, limit, async (context) => {
      await state.write(context.req.param('key'), await context.req.text()).catch(cannotWriteState);
      return context.body(null, 204);
    })
    .delete(key, async (context) => {
      await state.remove(context.req.param('key'));
      return context.body(null, 204);
    })
    .get('/trust', (context) => context.json(isTrusted(project.root)))
    .on(['PUT', 'DELETE'], '/trust', async (context) => {
      await setTrusted(project.root, context.req.method === 'PUT');
      return context.body(null, 204);
    })
    .post('/former-ports', async (context) =>
      context.json(await handOver(context.env.incoming.socket.localPort ?? 0)),
    );
}
