import { applyEdits, modify, parse, printParseErrorCode, visit } from 'jsonc-parser';

export const jsonc = { applyEdits, modify, parse, printParseErrorCode, visit };
export type Jsonc = typeof jsonc;
