import { hashData, InputError } from '@isorama/sim-core';
import { z } from 'zod';
import { pack, unpack } from '../film/packing';
import type { Replay } from './replay';

/** A replay that also holds what it was drawn from, which may be any JSON. */
export function withScenery(replay: Replay, scenery: unknown): Replay {
  if (scenery === undefined) return replay;
  const part = pack(scenery);
  return { ...replay, scenery: { ...part, checksum: hashData(part.data) } };
}

/** @throws InputError if it is damaged. */
export function sceneryOf({ scenery, file }: Replay): unknown {
  if (!scenery) return undefined;
  const subject = `${file?.name} is damaged: its scenery`;
  if (hashData(scenery.data) !== scenery.checksum)
    throw new InputError(`${subject} does not match its checksum.`);
  return unpack(scenery, z.unknown(), subject);
}
