import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { parseSettingsWith } from './settings-text';

export { MAX_SETTINGS_BYTES } from './settings-text';

/**
 * Reads a JSON object that a person may have typed, with comments and trailing commas.
 * @throws InputError that names the file, and any line.
 */
export function parseSettings(bytes: Uint8Array, path: string): Record<string, unknown> {
  return parseSettingsWith({ parse, printParseErrorCode, visit }, bytes, path);
}
