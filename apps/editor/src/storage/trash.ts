import { ProjectError, type Failure, type ProjectFiles } from '@isorama/ui/project';
import type { EditorFiles } from '../model/editor';

/** Adds to the server's files what only the editor does with them. */
export function withTrash(files: ProjectFiles): EditorFiles {
  async function trash(path: string): Promise<string> {
    const response = await fetch(files.url(path), { method: 'DELETE' }).catch(() => {
      throw new ProjectError(
        'offline',
        `Cannot delete ${path}. The Isorama server is not running.`,
      );
    });
    if (response.ok) return (await response.json()) as string;
    const { kind, message } = (await response.json()) as Failure;
    throw new ProjectError(kind, message);
  }
  return { ...files, trash };
}
