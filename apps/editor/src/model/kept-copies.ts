import type { CopyLabel, KeptCopy } from '@isorama/project-files';
import { z } from 'zod';
import { DOCUMENT_KINDS } from './document-kinds';
import type { Editor } from './editor';
import { extensionOf, fileNameOf, folderOf, foldPath, opensInTab, stemOf } from './file-kinds';

const topicOf = ({ file }: KeptCopy) => `kept ${file}`;

/** When it was kept, in the user's own way of writing times. */
export const timeOf = ({ timeMs }: KeptCopy) =>
  new Date(timeMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Versions of files that lost to others. They stay in the project, for the user to get back. */
export class KeptCopies {
  constructor(private readonly editor: Editor) {}

  /** Stores one, and tells the user. If this rejects, that version must not be dropped. */
  async add(label: CopyLabel, content: string | Uint8Array, { lasting = false } = {}) {
    const { files, output } = this.editor;
    const copy = await files.keep(label, content);
    output.notice(`Kept a copy of ${copy.path}: ${copy.note.toLowerCase()}.`, {
      lasting,
      topic: topicOf(copy),
      offer: { label: 'Get Back…', run: () => this.getBack(copy) },
    });
  }

  /** Asks whether a copy is to take its file's place or to stand beside it, and does that. */
  async getBack(copy: KeptCopy): Promise<void> {
    const { editor } = this;
    const { disk, files, output, questions } = editor;
    output.withdraw(topicOf(copy));
    const beside = this.freePathBeside(copy.path);
    const saveAs = `Save as ${fileNameOf(beside)}`;
    const choice = await questions.ask(
      `Get back a copy of ${fileNameOf(copy.path)}?`,
      `${copy.note}, kept on ${timeOf(copy)} as ${copy.file}. Restore puts it in the editor as unsaved edits, and keeps a copy of what is there.`,
      ['Restore', saveAs, 'Cancel'],
    );
    if (choice !== 'Restore' && choice !== saveAs) return;
    const kind = z.enum(DOCUMENT_KINDS).parse(copy.kind);
    const { bytes } = await files.read(copy.file);
    if (choice === 'Restore') {
      if ((await disk.replace(kind, copy.path, bytes)) && opensInTab(kind))
        await editor.open(copy.path);
      return;
    }
    await files.write(beside, bytes, null);
    await editor.listFiles();
    output.notice(`Saved the copy as ${beside}.`);
    if (opensInTab(kind)) await editor.open(beside);
  }

  private freePathBeside(path: string): string {
    const taken = new Set(this.editor.state.getState().entries.map((one) => foldPath(one.path)));
    for (let number = 2; ; number++) {
      const beside = `${folderOf(path)}${stemOf(path)} ${number}.${extensionOf(path)}`;
      if (!taken.has(foldPath(beside))) return beside;
    }
  }
}
