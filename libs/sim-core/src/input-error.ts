/** A fault in what a user gave us. Its message names the file, the place and the cause. */
export class InputError extends Error {
  override name = 'InputError';
}
