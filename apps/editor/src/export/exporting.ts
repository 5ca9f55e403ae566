import { describeExport } from '@isorama/project-files';
import { PROJECT_FILE, ROOT } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { saveDocuments } from '../files/saving';
import { kindOf, type Editor } from '../model';
import { mainSceneOf, topProjectFile } from '../model/project-file';

export interface ExportChoices {
  /** Empty for the name of the project's folder. */
  title: string;
  scene: string;
  out: string;
}

const TOPIC = 'export';
const lastChoices = new WeakMap<Editor, ExportChoices>();

/** The scenes that are on disk, and those that are open. */
export function scenesIn({ state }: Editor): string[] {
  const { entries, tabs } = state.getState();
  const paths = [...entries, ...tabs].map(({ path }) => path);
  return [...new Set(paths)].filter((path) => kindOf(path) === 'scene');
}

/** What the dialog starts with. */
export async function exportChoicesOf(editor: Editor): Promise<ExportChoices> {
  const scene = (await mainSceneOf(editor)) ?? editor.tab?.path ?? scenesIn(editor).at(0);
  if (!scene) throw new InputError('There is nothing to export until the project has a scene.');
  const title = (await topProjectFile(editor))?.data.title ?? '';
  return { title, scene, out: lastChoices.get(editor)?.out ?? 'export' };
}

async function setTitle(editor: Editor, title: string): Promise<void> {
  const present = await topProjectFile(editor);
  if (title === (present?.data.title ?? '')) return;
  const document = present ?? (await editor.project.createSettings(PROJECT_FILE));
  document.edit('Set the title', (tx) => tx.set(ROOT, { title: title || undefined }));
}

/** Saves what is unsaved, since the export is made from the disk, and then offers to play it. */
export async function exportGame(editor: Editor, choices: ExportChoices): Promise<void> {
  const { output, disk, files } = editor;
  const out = choices.out.trim().replaceAll('\\', '/');
  if (!out) throw new InputError('Name a folder, or a file that ends in .zip.');
  await setTitle(editor, choices.title.trim());
  if (!(await saveDocuments(editor, disk.state.getState().unsaved)))
    throw new InputError('Some edits could not be saved, so nothing was exported.');

  const report = await files.exportGame({ out, scene: choices.scene });
  lastChoices.set(editor, choices);
  output.withdraw(TOPIC);
  for (const warning of report.warnings) output.warn(warning, { topic: TOPIC });
  const offer = { label: 'Open', run: () => open(report.address, '_blank', 'noopener') };
  output.notice(describeExport(out, report), { topic: TOPIC, lasting: true, offer });
}
