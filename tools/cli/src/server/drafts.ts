import type { ClosedDrafts, DraftChanges } from '@isorama/project-files';
import { z } from 'zod';
import type { EditorState } from './editor-state';

type State = Pick<EditorState, 'has' | 'read' | 'write' | 'remove'>;

const CLOSED_KEY = 'closed-drafts';
const REMEMBERED_CLOSINGS = 1000;

const draftKey = z.string().regex(/^draft-[\w-]+$/);
const closedSchema = z.record(draftKey, z.number());
export const draftChangesSchema = z.object({
  write: z.array(z.object({ key: draftKey, snapshot: z.string().optional(), edits: z.string() })),
  close: closedSchema,
});

/** Closed drafts are remembered, since a browser may still hold a copy and offer it again. */
export async function readClosedDrafts(state: State): Promise<ClosedDrafts> {
  try {
    return closedSchema.parse(JSON.parse((await state.read(CLOSED_KEY)) ?? '{}'));
  } catch {
    // Without the list, old work may come back, but none is lost.
    return {};
  }
}

/**
 * Writes drafts, and then closes those that they replace. Gives the keys of any whose snapshot it
 * lacks, and then closes nothing. The caller holds the state's lock.
 */
export async function changeDrafts(state: State, { write, close }: DraftChanges) {
  const lacking: string[] = [];
  for (const { key, snapshot, edits } of write) {
    // A draft counts once it has a snapshot, so that goes last.
    await state.write(`${key}-edits`, edits);
    if (snapshot !== undefined) await state.write(key, snapshot);
    else if (!state.has(key)) lacking.push(key);
  }
  if (lacking.length > 0 || Object.keys(close).length === 0) return lacking;

  const closed = await readClosedDrafts(state);
  for (const [key, length] of Object.entries(close))
    closed[key] = Math.max(length, closed[key] ?? 0);
  const latest = Object.entries(closed).slice(-REMEMBERED_CLOSINGS);
  await state.write(CLOSED_KEY, JSON.stringify(Object.fromEntries(latest)));
  for (const [key, length] of Object.entries(close)) {
    // Its page was taken for gone, and has written more since.
    if (((await state.read(`${key}-edits`))?.length ?? 0) > length) continue;
    await state.remove(key);
    await state.remove(`${key}-edits`);
  }
  return lacking;
}
