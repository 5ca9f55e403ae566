import { MAX_SCRIPT_LENGTH, syntaxFaultOf } from '@isorama/match/script-syntax';
import {
  findImport,
  memoryFiles,
  Project,
  PROJECT_FILE,
  readGame,
  resolvePath,
  type TextDocument,
} from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import type { GameSource } from '@isorama/sim-core/level';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { exports as ENTRIES } from '../../../../../package.json';
import { gamesOf } from '../../game';
import { fileNameOf, folderOf, foldPath, kindOf, type Editor } from '../../model';
import { matchFaultsOf } from '../match-faults';
import { definitionPlace } from './definition-place';
import { Source } from './source';

/** Something wrong in a file: on a whole line, or in part of its text. */
export type Fault = { message: string; isWarning?: boolean } & (
  { line: number } | { from: number; to: number }
);

/** A game's code, and the `isorama.json` that its paths start from. */
interface Game {
  owner: string;
  source: GameSource;
}

const SUPPLIED = ['xstate', 'zod', 'excalibur'].concat(
  Object.keys(ENTRIES).map((entry) => `isorama${entry.slice(1)}`),
);
const TAKES_COMMENTS = /^(isorama|[tj]sconfig(\..+)?)\.json$/i;

/** All that is wrong with a file as it stands. Its game is run only if the project is trusted. */
export async function faultsIn(editor: Editor, { path, text }: TextDocument): Promise<Fault[]> {
  if (kindOf(path) === 'text') return [];
  if (kindOf(path) === 'json') return jsonFaults(path, text);
  const game = await gameWith(editor, path);
  const isScript = /\bexport\s+default\s+function\s*\*/.test(text);
  const syntax = !path.endsWith('.d.ts') && syntaxFaultOf(text, isScript || game !== undefined);
  const found: Fault[] = [
    ...(syntax ? [{ message: syntax.message, line: syntax.line ?? 1 }] : []),
    ...(text.length > MAX_SCRIPT_LENGTH ? [] : await importFaults(editor, new Source(path, text))),
  ];
  if (found.length === 0 && game && gamesOf(editor).state.getState().trusted)
    found.push(...(await loadFaults(editor, game, path)));
  const played = matchFaultsOf(editor)
    .getState()
    .faults.filter((fault) => fault.path === path);
  // Many units may have gone wrong in the same way.
  return [...new Map([...found, ...played].map((fault) => [fault.message, fault])).values()];
}

async function jsonFaults(path: string, text: string): Promise<Fault[]> {
  const errors: ParseError[] = [];
  const isLenient = TAKES_COMMENTS.test(fileNameOf(path));
  parse(text, errors, { disallowComments: !isLenient, allowTrailingComma: isLenient });
  // Those after the first mostly follow from it.
  for (const { error, offset, length } of errors) {
    const cause = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    return [{ message: `This is not JSON: ${cause}.`, from: offset, to: offset + length }];
  }
  if (foldPath(fileNameOf(path)) !== PROJECT_FILE) return [];
  return new Project(memoryFiles({ [path]: text })).openSettings(path).then(
    () => [],
    (error: unknown) => [{ message: messageOf(error), line: 1 }],
  );
}

async function importFaults(editor: Editor, source: Source): Promise<Fault[]> {
  const { project, state } = editor;
  const listed = (path: string) =>
    state.getState().entries.some((entry) => foldPath(entry.path) === foldPath(path));
  const faults: Fault[] = [];
  for (const statement of source.top.getChildren('Statement')) {
    const isImport = statement.name === 'ImportDeclaration' || statement.getChild('from');
    const node = isImport && statement.getChild('String');
    const name = source.nameOf(node || undefined);
    if (!node || SUPPLIED.includes(name) || name.startsWith('node:')) continue;
    const isFile = name.startsWith('.');
    const path = resolvePath(source.path, name);
    // A view imports pictures and sounds, and types need no code behind them.
    if (isFile ? listed(path) || listed(`${path}.d.ts`) : statement.getChild('type')) continue;
    if (await findImport(project, source.path, name)) continue;
    const message = isFile
      ? `There is no file for "${name}" in ${folderOf(path) || 'the project’s folder'}.`
      : name.startsWith('isorama/')
        ? `Isorama has no "${name}". A game imports isorama/game, and a script isorama/bot-ai.`
        : `"${name}" is not installed in the project’s node_modules.`;
    faults.push({ message, from: node.from, to: node.to });
  }
  return faults;
}

/** The game that a file is part of: that of the nearest `isorama.json` that imports it. */
async function gameWith({ project, state }: Editor, path: string): Promise<Game | undefined> {
  const owners = state
    .getState()
    .entries.map((entry) => entry.path)
    .filter((one) => foldPath(fileNameOf(one)) === PROJECT_FILE && path.startsWith(folderOf(one)));
  for (const owner of owners.sort((a, b) => b.length - a.length)) {
    // Problems tells of settings that cannot be read.
    const source = await project
      .openSettings(owner)
      .then((settings) => readGame(project, settings))
      .catch(() => undefined);
    if (source && Object.keys(source.sources).some((key) => isFileOf(owner, key, path)))
      return { owner, source };
  }
  return undefined;
}

const isFileOf = (owner: string, key: string, path: string) =>
  foldPath(resolvePath(owner, key)) === foldPath(path);

/** What keeps a game from loading, or else what is wrong with its machines. */
async function loadFaults(editor: Editor, { owner, source }: Game, path: string): Promise<Fault[]> {
  const roles = await gamesOf(editor).runner.examine(source).catch(messageOf);
  if (typeof roles !== 'string') {
    const ofMachines = roles.flatMap(({ fault, findings }) => [
      ...(fault ? [{ ...fault, isWarning: false }] : []),
      ...findings.map((finding) => ({ ...finding, isWarning: true })),
    ]);
    return ofMachines.flatMap(({ message, place, isWarning }) =>
      place && isFileOf(owner, place.file, path) ? { message, line: place.line, isWarning } : [],
    );
  }
  const [, file, line, message] = /^(.+?)(?::(\d+))?: ([^]*)/.exec(roles) ?? [];
  if (!file) return [];
  if (line) return isFileOf(owner, file, path) ? [{ message, line: Number(line) }] : [];
  const entry = resolvePath(owner, source.entry);
  const place = await definitionPlace(editor.project, entry, message);
  if (foldPath(place?.source.path ?? entry) !== foldPath(path)) return [];
  return [place ? { message, from: place.node.from, to: place.node.to } : { message, line: 1 }];
}
