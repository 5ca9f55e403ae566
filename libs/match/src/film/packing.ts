import { InputError, messageOf } from '@isorama/sim-core';
import { deflateSync, Inflate } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { z } from 'zod';

const MEGABYTE = 1024 * 1024;
export const MAX_PART_BYTES = 256 * MEGABYTE;
/** Deflate unpacks to a thousand times its size at most, so a part that lies is caught early. */
const BITE_BYTES = 4096;

/** JSON, deflated and in base64. `bytes` is its size when unpacked. */
export const partSchema = z.object({
  bytes: z
    .int()
    .min(0)
    .max(MAX_PART_BYTES, `it unpacks to more than the limit of ${MAX_PART_BYTES / MEGABYTE} MB`),
  data: z.string(),
});
export type Part = z.infer<typeof partSchema>;

export function pack(value: unknown): Part {
  const text = new TextEncoder().encode(JSON.stringify(value));
  return { bytes: text.length, data: fromUint8Array(deflateSync(text, { level: 4 })) };
}

/** @throws InputError that opens with `subject`, such as "a.replay is damaged: its film". */
export function unpack<Value>(part: Part, schema: z.ZodType<Value>, subject: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(inflate(part)));
  } catch (error) {
    throw new InputError(`${subject} cannot be unpacked: ${messageOf(error)}`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`${subject}, at ${path.join('.')}: ${message}`);
}

function inflate({ bytes, data }: Part): Uint8Array {
  const packed = toUint8Array(data);
  const whole = new Uint8Array(bytes);
  let length = 0;
  const stream = new Inflate((chunk) => {
    if (length + chunk.length > bytes) throw new Error(`it is more than its stated ${bytes} bytes`);
    whole.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += BITE_BYTES)
    stream.push(packed.subarray(at, at + BITE_BYTES), at + BITE_BYTES >= packed.length);
  return whole;
}
