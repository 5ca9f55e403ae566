import {
  completeAnyWord,
  ifNotIn,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { EditorState, type Extension } from '@codemirror/state';
import { Source, type SyntaxNode } from '../reading/source';

/** The API's own declarations, so that its names and their help are never out of date. */
const DECLARATIONS = import.meta.glob<string>(
  [
    '../../../../../libs/game/src/api/*.ts',
    '../../../../../libs/bot-ai/src/scripts/api.ts',
    '!**/*.test.ts',
  ],
  { query: '?raw', import: 'default', eager: true },
);

/** By the names that the manual gives them, the interfaces that values have. */
const RECEIVERS = new Map([
  ['world', ['game World']],
  ['self', ['game Thing', 'game Unit', 'game Node']],
  ['unit', ['game Thing', 'game Unit']],
  ['node', ['game Thing', 'game Node']],
  ['draw', ['game Pen']],
  ['bot', ['bot-ai Bot']],
  ['bot.me', ['bot-ai Thing', 'bot-ai Self']],
  ['bot.draw', ['bot-ai Drawing']],
]);
/** Those whose members are written as keys. */
const DEFINITIONS = /Definition$|^(GameRules|GameSetup|Stats|SpawnOptions)$/;
const NAME = /[\p{L}\p{N}_$]*$/u;

interface Api {
  /** By library and interface. */
  members: Map<string, Completion[]>;
  /** What can be imported, and the keys of definitions. */
  names: Completion[];
}

function completionOf(source: Source, statement: SyntaxNode, name: SyntaxNode, type: string) {
  const comment = statement.prevSibling?.name === 'BlockComment' ? statement.prevSibling : null;
  const info = source.textOf(comment).replace(/\s*(\/\*\*|\*\/|^ *\*)\s*/gm, ' ');
  const parameters = statement.getChild('ParamList')?.getChildren('VariableDefinition');
  const detail = parameters && `(${parameters.map((one) => source.textOf(one)).join(', ')})`;
  return { label: source.textOf(name), type, detail, info: info.trim() || undefined };
}

function readApi(): Api {
  const api: Api = { members: new Map(), names: [] };
  for (const [path, text] of Object.entries(DECLARATIONS)) {
    const source = new Source(path, text);
    const library = path.includes('/bot-ai/') ? 'bot-ai' : 'game';
    for (const declaration of source.all(['InterfaceDeclaration'])) {
      const name = source.textOf(declaration.getChild('TypeDefinition'));
      const body = declaration.getChild('ObjectType');
      const members = ['PropertyType', 'MethodType'].flatMap((kind) =>
        (body?.getChildren(kind) ?? []).flatMap((member) => {
          const key = member.getChild('PropertyDefinition');
          return key ? completionOf(source, member, key, kind.slice(0, -4).toLowerCase()) : [];
        }),
      );
      api.members.set(`${library} ${name}`, members);
      if (DEFINITIONS.test(name)) api.names.push(...members);
    }
    // Most of this file is for Isorama's own use. `define.ts` lists what is not.
    if (path.endsWith('/machines.ts')) continue;
    for (const statement of source.top.getChildren('ExportDeclaration')) {
      const declared = statement.firstChild?.nextSibling;
      const names = [
        ...(declared?.getChildren('VariableName') ?? []),
        ...(declared?.getChildren('VariableDefinition') ?? []),
      ];
      const types = declared?.getChildren('TypeDefinition') ?? [];
      api.names.push(
        ...names.map((name) => completionOf(source, statement, name, 'function')),
        ...types.map((name) => completionOf(source, statement, name, 'type')),
      );
    }
  }
  return api;
}

let api: Api | undefined;

/** The API's names, and then the file's other words. */
async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  api ??= readApi();
  const { members, names } = api;
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from).slice(-200);
  const typed = NAME.exec(before)?.[0] ?? '';
  const head = before.slice(0, before.length - typed.length);
  const isMember = /(?<!\.)\.$/.test(head);
  const receiver = /((?:bot\.)?\w+)\??\.$/.exec(head)?.[1] ?? '';
  const interfaces = RECEIVERS.get(receiver);
  if (/^\d/.test(typed) || (!typed && !interfaces && !context.explicit)) return null;

  const known = isMember
    ? (interfaces ?? [...RECEIVERS.values()].flat()).flatMap((name) => members.get(name) ?? [])
    : names;
  const words = interfaces ? [] : ((await completeAnyWord(context))?.options ?? []);
  // Of those with one name, the last stays.
  const all = [...words.map((word) => ({ ...word, boost: -1 })), ...known];
  const options = [...new Map(all.map((one) => [one.label, one])).values()];
  return { from: context.pos - typed.length, options, validFor: /^[\p{L}\p{N}_$]*$/u };
}

const sourceOf = (isCode: boolean) =>
  isCode ? ifNotIn(['LineComment', 'BlockComment', 'String'], complete) : completeAnyWord;

export function completion(isCode: boolean): Extension {
  const data = [{ autocomplete: sourceOf(isCode) }];
  return EditorState.languageData.of(() => data);
}
