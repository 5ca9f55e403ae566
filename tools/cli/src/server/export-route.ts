import type { ExportRequest, ServedExport } from '@isorama/project-files';
import { fileSourceOf } from '@isorama/project-files';
import { z } from 'zod';
import { toProjectPath } from '../disk/read';
import type { Preview } from '../export/preview';
import { Refusal } from './failure';
import type { ProjectFolder } from './project-folder';

const requestSchema: z.ZodType<ExportRequest> = z.object({ out: z.string(), scene: z.string() });

/** Exports for the editor, under the server's rules for what may be read and written. */
export function createExporter(project: ProjectFolder): (body: unknown) => Promise<ServedExport> {
  let preview: Preview | undefined;
  const root = toProjectPath(project.root);
  const source = fileSourceOf({
    read: (path) => project.read(path),
    namesIn: (folder) => project.namesIn(folder),
    depth: () => root.split('/').length - 1,
  });
  return async (body) => {
    const { out: named, scene } = requestSchema.parse(body);
    const out = await project.writableFile(named).catch(() => {
      const advice = 'Name a place inside it, or use isorama export.';
      throw new Refusal('refused', `${named} is outside the project’s folder. ${advice}`);
    });
    const { exportGame } = await import('../export/export-game');
    const { site, ...report } = await exportGame({ root, source, scene, out });
    preview ??= new (await import('../export/preview')).Preview();
    return { ...report, address: await preview.show(site) };
  };
}
