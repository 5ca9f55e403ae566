import type { CallExpression, Expression, Node, Program } from 'acorn';
import { basename } from 'node:path';

export const STORY_FILE = /\.stories\.[cm]?[jt]sx?$/;
const BUILDERS = /(['"])isorama\/storybook\1/;
const ROLE = '__roleStories';
/** What `roleStories` adds to a file that does not export stories of these names itself. */
const USUAL_STORIES = { Alone: 'alone', Arena: 'arena' };

/** The packages that read a file. */
export interface Parsers {
  acorn: Pick<typeof import('acorn'), 'parse'>;
  sucrase: Pick<typeof import('sucrase'), 'transform'>;
}

/** A story file in Storybook's own format, with each line where it was. */
export interface StoryFile {
  code: string;
  /** By the name that it is exported under, the variable of each story, in order. */
  stories: Map<string, string>;
  /** Only if its default export was `roleStories(…)`. */
  title?: string;
}

export const usesBuilders = (source: string) => BUILDERS.test(source);

/**
 * Storybook lists a file's stories without running it, so it needs each to be written out. This
 * writes out those that `export default roleStories(…)` stands for.
 */
export function readStoryFile(source: string, path: string, parsers: Parsers): StoryFile {
  const { code } = parsers.sucrase.transform(source, {
    transforms: path.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'],
    ...{ jsxRuntime: 'automatic', production: true, disableESTransforms: true, filePath: path },
  });
  const program = parsers.acorn.parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  const own = exportsOf(program);
  const main = program.body.find((node) => node.type === 'ExportDefaultDeclaration');
  const call = main && roleCallIn(program, main.declaration);
  if (!main || !call) return { code, stories: own };

  const title = titleOf(call, path);
  const added = Object.entries(USUAL_STORIES).filter(([name]) => !own.has(name));
  const written = [
    `const ${ROLE} = ${code.slice(main.declaration.start, main.declaration.end)};`,
    `export default { title: ${JSON.stringify(title)}, tags: ['autodocs'], parameters: ${ROLE}.parameters };`,
    ...added.map(([name, make]) => `export const ${name} = ${ROLE}.${make}();`),
  ];
  const usual = Object.keys(USUAL_STORIES).map((name) => [name, name] as const);
  return {
    code: code.slice(0, main.start) + written.join(' ') + code.slice(main.end),
    stories: new Map([...usual, ...own]),
    title,
  };
}

const nameOf = (node: Node): unknown => ('name' in node ? node.name : textOf(node));
const textOf = (node?: Node) =>
  node && 'value' in node && typeof node.value === 'string' ? node.value : undefined;

function exportsOf({ body }: Program): Map<string, string> {
  const pairs = body.flatMap((node) => {
    if (node.type !== 'ExportNamedDeclaration' || node.source) return [];
    const { declaration, specifiers } = node;
    const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [];
    return [
      ...declared.flatMap(({ id }) => (id.type === 'Identifier' ? [[id, id]] : [])),
      ...specifiers.map(({ exported, local }) => [exported, local]),
    ];
  });
  const named = pairs.map(
    ([exported, local]) => [`${nameOf(exported)}`, `${nameOf(local)}`] as const,
  );
  return new Map(named.filter(([name]) => name !== 'default'));
}

/** The call of `roleStories` that an expression is, or that gave the variable which it names. */
function roleCallIn({ body }: Program, expression: Node): CallExpression | undefined {
  const variables = body.flatMap((node) =>
    node.type === 'VariableDeclaration' ? node.declarations : [],
  );
  const variable = variables.find(({ id }) => 'name' in id && id.name === nameOf(expression));
  const call = (variable?.init ?? expression) as Expression;
  if (call.type !== 'CallExpression') return undefined;
  const callee = nameOf(
    call.callee.type === 'MemberExpression' ? call.callee.property : call.callee,
  );
  const imported = body
    .flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []))
    .find(({ local }) => local.name === callee);
  const name = imported?.type === 'ImportSpecifier' ? nameOf(imported.imported) : callee;
  return name === 'roleStories' ? call : undefined;
}

function titleOf({ arguments: [, role, options] }: CallExpression, path: string): string {
  const fields = options?.type === 'ObjectExpression' ? options.properties : [];
  const given = fields.find((field) => field.type === 'Property' && nameOf(field.key) === 'title');
  const title = given?.type === 'Property' ? textOf(given.value) : undefined;
  if (given && title === undefined)
    throw new Error(
      `${path}: a title must be plain text in quotes, since Storybook reads it unrun.`,
    );
  return title ?? `Roles/${textOf(role) ?? basename(path).replace(STORY_FILE, '')}`;
}
