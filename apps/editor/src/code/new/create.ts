import { syntaxFaultOf } from '@isorama/match/script-syntax';
import { ROLES } from '@isorama/packs/level';
import {
  NODE_TYPES,
  PROJECT_FILE,
  relativePath,
  resolvePath,
  ROOT,
  type ProjectDocument,
} from '@isorama/scene';
import { InputError, messageOf } from '@isorama/sim-core/error';
import { findName } from '@isorama/sim-core/text';
import { saveDocuments } from '../../files/saving';
import { faultOfNewPath, freeScenePath } from '../../files/scene-path';
import { describeGameOf, gamesOf } from '../../game';
import { folderOf, foldPath, type Editor } from '../../model';
import { projectFileOf, topProjectFile } from '../../model/project-file';
import { openCode, openText, releaseText } from '../code-tab';
import { readSource, Source } from '../reading/source';
import { EMPTY_GAME, nodeExample, roleExample, SCRIPT_EXAMPLE, type Naming } from './examples';
import { findListing, importIn, itemOf, type Listing } from './listing';
import { spellingsOf } from './names';

const KINDS = {
  role: { list: 'roles', example: roleExample, suffix: 'Role', builtIn: ROLES },
  node: { list: 'nodes', example: nodeExample, suffix: 'Node', builtIn: Object.keys(NODE_TYPES) },
} as const;

/** Words that the parser takes for names, and that a module cannot declare. */
const RESERVED = /^(await|undefined|NaN|Infinity|exports|module|require|Object)$/;

/** Writes a new script and opens it. `onMade` gets its path first. */
export async function createScript(editor: Editor, typed: string, onMade?: (path: string) => void) {
  const home = folderOf(editor.lastScene?.scene.settings.document?.path ?? '');
  const path = `${home}bots/${spellingsOf(typed).kebab}.ts`;
  const fault = faultOfNewPath(editor, path);
  if (fault) throw new InputError(fault);
  await editor.files.write(path, SCRIPT_EXAMPLE, null);
  await editor.listFiles();
  onMade?.(path);
  await openCode(editor, path);
  if (!onMade) editor.output.notice(`Wrote ${path}. Choose it as a Unit’s Script.`);
}

/** Writes a new role or node, lists it in the project's game, which is begun if need be, and opens it. */
export async function createDefinition(editor: Editor, kind: keyof typeof KINDS, typed: string) {
  const { files, project, lastScene } = editor;
  const { list, example, builtIn } = KINDS[kind];
  const { camel, pascal, kebab } = spellingsOf(typed);
  const name = kind === 'role' ? camel : pascal;
  const ofIsorama = findName(name, builtIn);
  if (ofIsorama) throw new InputError(`Isorama has a ${kind} named ${ofIsorama} already.`);

  const { entry, isNew } = await entryOf(editor);
  const listing = syntaxFaultOf(entry.text) ? undefined : await findListing(project, entry, list);
  const described = lastScene?.scene.settings.game?.description?.[list] ?? [];
  const taken = findName(name, [...(listing?.names ?? []), ...described.map((one) => one.name)]);
  if (taken) throw new InputError(`The game has a ${kind} named ${taken} already.`);

  const stem = folderOf(entry.path) + kebab;
  const isEntry = foldPath(`${stem}.ts`) === foldPath(entry.path);
  // A role and a node may share a name.
  const path =
    isEntry || faultOfNewPath(editor, `${stem}.ts`)
      ? freeScenePath(editor, `${stem}-${kind}`, 'ts')
      : `${stem}.ts`;
  const naming = { name, variable: variableFor(kind, name, listing?.source ?? entry) };
  if (isNew) await beginGame(editor, entry.path);
  await files.write(path, example(naming), null);
  await editor.listFiles();

  const refusal = listing
    ? await addTo(editor, listing, naming, path).catch(messageOf)
    : `The editor cannot tell where ${entry.path} lists its ${list}.`;
  await openCode(editor, refusal ? entry.path : path);
  if (!refusal) return announce(editor, `Added the ${kind} ${name} to the game.`, isNew);
  const statement = importIn(entry, naming.variable, path).insert.trim();
  void editor.questions.ask(
    `Add ${name} to the game`,
    `${path} is written. ${refusal} Add the line “${statement}” to ${entry.path}, and add “${itemOf(naming)}” to the ${list} that defineGame is given.`,
    ['OK'],
  );
}

const settingsIn = (editor: Editor): Promise<ProjectDocument | undefined> =>
  editor.lastScene
    ? Promise.resolve(editor.lastScene.scene.settings.document)
    : topProjectFile(editor);

/** The game's first file, or what that will be if the project has none. Nothing is written. */
async function entryOf(editor: Editor): Promise<{ entry: Source; isNew: boolean }> {
  const settings = await settingsIn(editor);
  const game = settings?.data.game;
  if (settings && !game && settings.keys.includes('game'))
    throw new InputError(
      `${settings.path} has a "game" that is not a file’s path. Remove it first.`,
    );
  const owner = settings?.path ?? PROJECT_FILE;
  const path = game
    ? editor.listed(resolvePath(owner, game))
    : freeScenePath(editor, `${folderOf(owner)}game/index`, 'ts');
  const isNew = !game || !faultOfNewPath(editor, path);
  return {
    isNew,
    entry: isNew ? new Source(path, EMPTY_GAME) : await readSource(editor.project, path),
  };
}

async function beginGame(editor: Editor, path: string): Promise<void> {
  const { disk, files, project, lastScene } = editor;
  const settings = lastScene
    ? await projectFileOf(editor, lastScene.scene)
    : ((await topProjectFile(editor)) ?? (await project.createSettings(PROJECT_FILE)));
  await files.write(path, EMPTY_GAME, null);
  const game = settings.data.game ?? relativePath(settings.path, path);
  settings.edit('Add a game', (tx) => tx.set(ROOT, { game }));
  await disk.save(settings);
}

/** The name itself, unless that is a keyword or means something else in one of the two files. */
function variableFor(kind: keyof typeof KINDS, name: string, holder: Source): string {
  const { example, suffix } = KINDS[kind];
  const own = new Source('', example({ name: '_', variable: '_' }));
  const used = [holder, own].flatMap((source) =>
    source.all(['VariableDefinition', 'VariableName']).map((node) => source.textOf(node)),
  );
  let variable = name;
  while (used.includes(variable) || RESERVED.test(variable) || syntaxFaultOf(`let ${variable};`))
    variable += suffix;
  return variable;
}

/** A file that had unsaved edits stays unsaved. @throws if the file cannot be changed. */
async function addTo(editor: Editor, { source, add }: Listing, naming: Naming, path: string) {
  const document = await openText(editor, editor.listed(source.path));
  try {
    if (document.text !== source.text) throw new InputError(`${source.path} has just changed.`);
    const wasSaved = !editor.disk.isUnsaved(document);
    const changes = [importIn(source, naming.variable, path), add(itemOf(naming))];
    document.change(
      `Add ${naming.name}`,
      changes.sort((a, b) => a.from - b.from),
    );
    if (!wasSaved || !(await saveDocuments(editor, [document]))) await editor.open(document.path);
  } finally {
    releaseText(editor, document);
  }
  return undefined;
}

/** Has the scene offer what was added. A game that holds only our examples needs no trust to run. */
async function announce(editor: Editor, news: string, isOurs: boolean): Promise<void> {
  const { lastScene, output } = editor;
  const mayRun = isOurs || gamesOf(editor).state.getState().trusted;
  if (!mayRun) {
    const run = () => (output.withdraw(news), gamesOf(editor).setTrusted(true));
    const offer = { label: 'Trust This Project', run };
    return output.notice(`${news} To place it, trust the project or play it once.`, {
      offer,
      topic: news,
    });
  }
  try {
    if (lastScene) await describeGameOf(editor, lastScene.scene);
    output.notice(`${news} Place it in a scene with Add Node.`);
  } catch (error) {
    output.error(`${news} But the game does not load. ${messageOf(error)}`);
  }
}
