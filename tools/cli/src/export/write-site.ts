import { EXPORT_RECORD as RECORD } from '@isorama/project-files';
import { InputError } from '@isorama/sim-core/error';
import { unzipSync, zipSync, type Zippable } from 'fflate';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf } from '../disk/cause';
import { writeOutput } from '../disk/write';
import { hashOf, type Site } from './site';

const RECORD_HEAD = 'isorama export wrote these files, and will replace or remove no others.';
/** A hash and a path, of which no step is `..`. */
const RECORD_LINE = /^([0-9a-f]+) ((?:\w[\w.-]*\/)*[\w-][\w.-]*)$/;
/** A zip keeps local times, so this is the same bytes in every time zone. */
const ZIP_TIME = new Date(2000, 0, 1, 12);
const PACKED = /\.(png|jpe?g|gif|webp|avif|mp3|ogg|opus|m4a|aac|flac|webm|woff2?)$/;

export const isZip = (out: string) => /\.zip$/i.test(out);

const lineOf = (name: string, bytes: Uint8Array) => `${hashOf(bytes)} ${name}`;
const linesOf = (site: Site) => [...site].map(([name, bytes]) => lineOf(name, bytes));
const recordOf = (lines: Iterable<string>) => Buffer.from([RECORD_HEAD, ...lines, ''].join('\n'));

/** Undefined if it is not such a record. */
function linesIn(record: Uint8Array): Set<string> | undefined {
  const [head, ...lines] = Buffer.from(record).toString().split(/\r?\n/);
  return head === RECORD_HEAD ? new Set(lines.filter((line) => RECORD_LINE.test(line))) : undefined;
}

const notOurs = (path: string) =>
  new InputError(
    `${path} is in the way, and is not as an export wrote it. Move it, or export to another place.`,
  );

/** Writes a folder, or a zip if `out` ends so. It replaces and removes only what an export wrote. */
export async function writeSite(out: string, site: Site): Promise<void> {
  try {
    await (isZip(out) ? writeZip(out, site) : writeFolder(out, site));
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code) throw error;
    throw new InputError(`${out}: it cannot be written: ${causeOf(error)}`);
  }
}

function isOurZip(bytes: Uint8Array): boolean {
  try {
    const { [RECORD]: record, ...others } = unzipSync(bytes);
    const lines = linesIn(record);
    return Object.entries(others).every(([name, one]) => lines?.has(lineOf(name, one)));
  } catch {
    return false;
  }
}

async function writeZip(file: string, site: Site): Promise<void> {
  const present = statSync(file, { throwIfNoEntry: false });
  if (present && !(present.isFile() && isOurZip(readFileSync(file)))) throw notOurs(file);
  const entries: Zippable = { [RECORD]: recordOf(linesOf(site)) };
  for (const [name, bytes] of site) entries[name] = [bytes, { level: PACKED.test(name) ? 0 : 6 }];
  await writeOutput(file, zipSync(entries, { mtime: ZIP_TIME }));
}

async function writeFolder(folder: string, site: Site): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) throw notOurs(folder);
  /** Null for what is there and is no plain file. */
  const contentOf = (name: string) => {
    const status = lstatSync(join(folder, name), { throwIfNoEntry: false });
    return status && (status.isFile() ? readFileSync(join(folder, name)) : null);
  };
  const record = contentOf(RECORD);
  const before = record === undefined ? new Set<string>() : record && linesIn(record);
  if (!before) throw notOurs(join(folder, RECORD));

  const changed = [...site].filter(([name, bytes]) => {
    const present = contentOf(name);
    if (present?.equals(bytes)) return false;
    if (present === undefined || (present && before.has(lineOf(name, present)))) return true;
    throw notOurs(join(folder, name));
  });
  // If this is cut short, the next export still knows every file for its own.
  const lines = linesOf(site);
  await writeOutput(join(folder, RECORD), recordOf(new Set([...before, ...lines])));
  for (const [name, bytes] of changed) await writeOutput(join(folder, name), bytes);

  for (const line of before) {
    const [, name] = line.split(' ');
    const present = !site.has(name) && contentOf(name);
    if (!present || lineOf(name, present) !== line) continue;
    await rm(join(folder, name));
    // This fails, as it should, unless the folder is left empty.
    if (dirname(name) !== '.') await rmdir(join(folder, dirname(name))).catch(() => undefined);
  }
  await writeOutput(join(folder, RECORD), recordOf(lines));
}
