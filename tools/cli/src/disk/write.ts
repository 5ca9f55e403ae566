import { InputError } from '@isorama/sim-core/error';
import { constants, existsSync } from 'node:fs';
import { access, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { causeOf } from './cause';

/** Writes a file whole, with its folders, or leaves it as it was. */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  // A rename would go straight over a read-only file.
  if (existsSync(file)) await access(file, constants.W_OK);
  else if (!existsSync(dirname(file))) await mkdir(dirname(file), { recursive: true });
  // The library takes a short write on a full disk for success. `writeFile` does not.
  await writeFileAtomic(file, '', { tmpfileCreated: (draft) => writeFile(draft, content) });
}

/** The same for a command's result. @throws InputError that names the file and the cause. */
export async function writeOutput(file: string, content: string | Uint8Array): Promise<void> {
  await replaceFile(file, content).catch((error: unknown) => {
    throw new InputError(`${file}: it cannot be written: ${causeOf(error)}`);
  });
}
