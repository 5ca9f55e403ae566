/** A fault in what a user gave us. Its message names the file, the place and the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown);
