import { z } from 'zod';
import type { Editor } from '../model';
import { preferencesOf } from '../toolbox';
import { DEFAULT_PREFERENCES, MAX_BRUSH_SIZE } from '../toolbox/settings';

const KEY = 'isorama.viewport';

const stored = z.object({
  snap: z.boolean(),
  snapSteps: z.int().min(1).max(8),
  brushSize: z.int().min(1).max(MAX_BRUSH_SIZE),
  scatter: z.boolean(),
  density: z.number().positive().max(1),
  allLayers: z.boolean().default(DEFAULT_PREFERENCES.allLayers),
  automap: z.boolean().default(DEFAULT_PREFERENCES.automap),
  dimOthers: z.boolean().default(DEFAULT_PREFERENCES.dimOthers),
  overlays: z.record(z.string(), z.boolean()),
});

/** Keeps the tools' preferences in the browser. Returns a function that stops it. */
export function rememberPreferences(editor: Editor): () => void {
  const store = preferencesOf(editor);
  try {
    store.setState(stored.parse(JSON.parse(localStorage.getItem(KEY) ?? '')));
  } catch {
    // With none stored, or some from another version, the defaults stand.
  }
  return store.subscribe((preferences) => localStorage.setItem(KEY, JSON.stringify(preferences)));
}
