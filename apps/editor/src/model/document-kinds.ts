import type { Document, Project } from '@isorama/scene';

/**
 * How to open each kind of document that the editor saves and recovers. Stored drafts hold these
 * names, so none may change.
 */
const OPENERS = {
  scene: (project, path) => project.openScene(path),
  tileset: (project, path) => project.openTileset(path),
  template: (project, path) => project.openTemplate(path),
  world: (project, path) => project.openWorld(path),
  text: (project, path) => project.openText(path),
  project: (project, path) => project.openSettings(path),
} satisfies Record<string, (project: Project, path: string) => Promise<Document>>;

export type DocumentKind = keyof typeof OPENERS;

export const DOCUMENT_KINDS = Object.keys(OPENERS) as DocumentKind[];

export function kindOfDocument({ kind }: Document): DocumentKind {
  return kind.name === 'map' ? 'scene' : kind.name;
}

export function openDocument(project: Project, kind: DocumentKind, path: string) {
  return OPENERS[kind](project, path) as Promise<Document>;
}
