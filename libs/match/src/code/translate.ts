import { library } from '#script-libraries';
import { instrument, SourceError } from './instrument';

export const MAX_SCRIPT_LENGTH = 1_000_000;

function stripTypes(source: string): string {
  try {
    return library('sucrase').transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
      preserveDynamicImport: true,
    }).code;
  } catch (error) {
    // Sucrase wants an operand after a `yield` that does not end a statement, as in `(yield)`.
    const { pos = 0 } = error as { pos?: number };
    const head = source.slice(0, pos).trimEnd();
    if (!/\byield$/.test(head) || !/^[),\]:]/.test(source.slice(pos))) throw error;
    return stripTypes(`${head} undefined${source.slice(head.length)}`);
  }
}

/** Changes plain JavaScript, and keeps each line's number. */
export type Rewrite = (code: string, linesBefore: number) => string;

/** Plain JavaScript with the same line numbers, which fills an `exports` object. */
export function translate(
  source: string,
  linesBefore = 0,
  isInMatch = true,
  rewrite?: Rewrite,
): string {
  return reading(source, (text) => {
    const code = stripTypes(text);
    return instrument(rewrite?.(code, linesBefore) ?? code, linesBefore, isInMatch);
  });
}

/** @throws SourceError for whatever `read` finds wrong with a file's text. */
function reading<Result>(source: string, read: (text: string) => Result): Result {
  if (source.length > MAX_SCRIPT_LENGTH)
    throw new SourceError(`A file can have ${MAX_SCRIPT_LENGTH} characters at most.`);
  try {
    return read(source.replace(/\r\n?/g, '\n'));
  } catch (error) {
    if (error instanceof SourceError) throw error;
    if (error instanceof RangeError) throw new SourceError('It is nested too deeply to be read.');
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new SourceError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

/** A file of a package. Its loops are not counted, and it may hold what it never calls, such as async code. */
export const translatePackage = (source: string): string =>
  library('sucrase').transform(source, { transforms: ['imports'], disableESTransforms: true }).code;

function parseModule(text: string): void {
  const options = { transforms: ['typescript' as const], disableESTransforms: true };
  const { code } = library('sucrase').transform(text, options);
  library('acorn').parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
}

/** What keeps a file's text from being read, if anything does: by a match, or else as any module. None of it is run. */
export function syntaxFaultOf(
  source: string,
  isInMatch = true,
): { message: string; line?: number } | undefined {
  try {
    if (isInMatch) translate(source);
    else reading(source, parseModule);
    return undefined;
  } catch (error) {
    return error as SourceError;
  }
}
