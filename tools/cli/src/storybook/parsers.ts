import { library } from '../script-libraries.js';
import type { Parsers } from './story-file';

export const parsers: Parsers = { acorn: library('acorn'), sucrase: library('sucrase') };
