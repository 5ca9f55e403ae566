import type { Content, Document } from '../document/document';
import type { Root } from '../document/store';
import { MAP, TEMPLATE, TILESET, type Kind } from '../format/kinds';
import { readFile } from '../format/read';
import { TemplateDocument, TilesetDocument } from '../scene/asset-documents';
import { Scene } from '../scene/scene';
import type { Project } from './project';

export interface DocumentType {
  readonly Class: new (project: Project, path: string, content: never) => Document;
  read(path: string, bytes: Uint8Array): Content<Root> | Promise<Content<Root>>;
}

const tiledFile = <T extends Root>(kind: Kind<T>, Class: DocumentType['Class']): DocumentType => ({
  Class,
  read: (path, bytes) => readFile(kind, path, bytes),
});

/** A game that shows a map may never meet the last three, so their code is fetched on demand. */
export const DOCUMENT_TYPES = {
  map: () => tiledFile(MAP, Scene),
  tileset: () => tiledFile(TILESET, TilesetDocument),
  template: () => tiledFile(TEMPLATE, TemplateDocument),
  async text() {
    const { readTextFile, TextDocument } = await import('../text/text-document');
    return { Class: TextDocument, read: readTextFile };
  },
  async world() {
    const { WorldDocument } = await import('../world/world');
    const { WORLD } = await import('../world/format');
    return tiledFile(WORLD, WorldDocument);
  },
  async project() {
    const { ProjectDocument, readProjectFile } = await import('../settings/project-file');
    return { Class: ProjectDocument, read: readProjectFile };
  },
} satisfies Record<string, () => DocumentType | Promise<DocumentType>>;

export type DocumentKind = keyof typeof DOCUMENT_TYPES;
