import { InputError } from '@isorama/sim-core/error';
import type { GameDescription } from '@isorama/sim-core/level';
import { parseSettingsWith } from '@isorama/sim-core/settings-text';
import { didYouMean, quote } from '@isorama/sim-core/text';
import { z } from 'zod';
import { Document, type Content } from '../document/document';
import { codec } from '../format/codecs';
import type { Kind } from '../format/kinds';
import type { Jsonc } from '../format/packages/jsonc';
import { isRaw, type Raw } from '../format/records/codec';
import { sameValue } from '../model/same-value';
import { NODE_TYPES, type NodeTypeName } from '../nodes/node-types';
import type { Asset } from '../project/assets';

const PROJECT_FORMAT = 1;
const MOST_RULES = 1000;

/**
 * What a rule makes of a tile or an object. `open` also clears what lies beneath, as a bridge
 * does. `floor` is ground that clears nothing, and `ignored` is not even ground.
 */
export const VERDICTS = ['solid', 'slow', 'open', 'floor', 'ignored'] as const;
export type Verdict = (typeof VERDICTS)[number];

function oneOf<const Name extends string>(names: readonly Name[]) {
  const spelt = (given: unknown) =>
    names.find((name) => name.toLowerCase() === `${given}`.trim().toLowerCase()) ?? given;
  const error = ({ input }: { input: unknown }) =>
    `must be one of ${names.join(', ')}, not ${quote(input)}.${didYouMean(`${input}`, names)}`;
  return z.preprocess(spelt, z.enum(names, { error }));
}

function only<Shape extends z.ZodRawShape>(shape: Shape) {
  const names = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has ${quote(issue.keys[0])}, but takes only ${names.join(', ')}.${didYouMean(issue.keys[0], names)}`
        : 'must be an object.',
  });
}

const text = z.string('must be text.').min(1, 'must not be empty.');
const flag = z.boolean('must be true or false.');
const scalar = z.union([z.string(), z.number(), z.boolean()], 'must be text, a number or a flag.');

const ruleSchema = only({
  layer: text.optional(),
  class: text.optional(),
  name: text.optional(),
  property: text.optional(),
  value: scalar.optional(),
  tileset: text.optional(),
  tile: z.int('must be a tile’s id.').min(0, 'must be a tile’s id.').optional(),
  hidden: flag.optional(),
  empty: z.literal(true, 'must be true, or left out.').optional(),
  is: oneOf(VERDICTS),
})
  .refine((rule) => Object.keys(rule).length > 1, 'must say what it is about, such as a class.')
  .refine((rule) => rule.value === undefined || rule.property, 'has a value, so needs a property.')
  .refine((rule) => rule.tile === undefined || rule.tileset, 'has a tile, so needs a tileset.')
  .refine(
    (rule) => !rule.empty || Object.keys(rule).length === 2,
    'is about empty cells, so takes nothing else.',
  );

/** One of a project's rules for what blocks. It is about whatever has all that it names. */
export type NavRule = z.output<typeof ruleSchema>;

const nodeName = oneOf([...(Object.keys(NODE_TYPES) as NodeTypeName[]), 'none']);
const mappingSchema = only({
  node: nodeName,
  values: z.record(z.string(), scalar, 'must be an object.').optional(),
  properties: z.record(z.string(), text, 'must be an object.').optional(),
});

/**
 * The node type that one of a project's classes plays as. `values` are that node's defaults, and
 * `properties` gives, by the node's name for a property, the project's name for it.
 */
export type ClassMapping = z.output<typeof mappingSchema>;

const floorRuleSchema = only({ class: text, property: text.optional() });

/** The class of groups that are a project's floors, and the property with their numbers. Else they go by order. */
export type FloorRule = z.output<typeof floorRuleSchema>;

const projectSchema = z.object({
  title: text.optional().catch(undefined),
  mainScene: z.string().optional().catch(undefined),
  // A project may have used this name for data of its own.
  game: text.optional().catch(undefined),
  view: text.optional().catch(undefined),
  tiledProject: text.optional(),
  looks: z.record(z.string(), text).optional().catch(undefined),
  nav: z
    .array(ruleSchema, 'must be a list of rules.')
    .max(MOST_RULES, `has more than the limit of ${MOST_RULES} rules.`)
    .optional(),
  floors: floorRuleSchema.optional(),
  classes: z
    .record(
      z.string(),
      z.preprocess((given) => (typeof given === 'string' ? { node: given } : given), mappingSchema),
      'must be an object.',
    )
    .optional(),
});

export type ProjectData = Readonly<z.output<typeof projectSchema>>;
export const PROJECT_KEYS = Object.keys(projectSchema.shape) as (keyof ProjectData)[];

export const PROJECT: Kind<ProjectData> = {
  name: 'project',
  decode: (raw) => projectSchema.parse(raw),
  encode: encodeProject,
};

function encodeProject({ classes, ...rest }: ProjectData): Raw {
  const short = ({ node, values, properties }: ClassMapping) =>
    values || properties ? { node, values, properties } : node;
  const entries = Object.entries(classes ?? {}).map(([name, one]) => [name, short(one)]);
  return { ...rest, classes: classes && Object.fromEntries(entries) };
}

/** @throws InputError that names the file, the place and the cause. */
export function readProjectFile(
  path: string,
  bytes: Uint8Array,
  jsonc: Jsonc,
): Content<ProjectData> {
  const raw = parseSettingsWith(jsonc, bytes, path);
  if (typeof raw.format === 'number' && raw.format > PROJECT_FORMAT) {
    throw new InputError(
      `${path} has format ${raw.format}, and this Isorama reads format ${PROJECT_FORMAT}. Update Isorama.`,
    );
  }
  const { data, error } = projectSchema.safeParse(raw);
  if (error) {
    const [{ path: steps, message }] = error.issues;
    const place = steps.map((step) => (typeof step === 'number' ? `rule ${step + 1}` : step));
    throw new InputError(`${path}: ${place.join(', ')} ${message}`);
  }
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return { data, source: { text, format: 'json' } };
}

/** A project's `isorama.json`. */
export class ProjectDocument extends Document<ProjectData> {
  /** What its game defines, once something has run that. See `Project.describeGame`. */
  description?: GameDescription;

  constructor(_: unknown, path: string, content: Content<ProjectData>) {
    super(path, PROJECT, content);
  }

  /** The names at the top of the file, whether Isorama knows them or not. */
  get keys(): string[] {
    return Object.keys(parseSettingsWith(codec('jsonc'), this.#sourceBytes(), this.path));
  }

  /** Only what has changed is written anew, so comments and layout stay. */
  override serialize(): string {
    const jsonc = codec('jsonc');
    const { data, source } = readProjectFile(this.path, this.#sourceBytes(), jsonc);
    const original = source?.text ?? '';
    const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    let text = original.slice(mark.length);
    for (const { place, value, inserts } of changesIn(
      encodeProject(data),
      encodeProject(this.data),
    )) {
      const options = { formattingOptions, isArrayInsertion: inserts };
      text = jsonc.applyEdits(text, jsonc.modify(text, place, value, options));
    }
    return mark + text;
  }

  assets(): Asset[] {
    return [];
  }

  invalidate(): void {
    // All that follows from it is held by the documents that use it.
  }

  #sourceBytes(): Uint8Array {
    return new TextEncoder().encode(this.source?.text ?? `{\n  "format": ${PROJECT_FORMAT}\n}\n`);
  }
}

interface Change {
  place: (string | number)[];
  /** Undefined removes what is there. */
  value?: unknown;
  inserts?: boolean;
}

function changesIn(before: unknown, after: unknown, place: Change['place'] = []): Change[] {
  if (sameValue(before, after)) return [];
  if (isRaw(before) && isRaw(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => changesIn(before[key], after[key], [...place, key]));
  }
  if (!Array.isArray(before) || !Array.isArray(after)) return [{ place, value: after }];
  const list = [...before];
  const changes: Change[] = [];
  for (let i = 0; i < Math.max(list.length, after.length); i++) {
    if (sameValue(list[i], after[i])) continue;
    const isGone = i < list.length && !after.slice(i).some((item) => sameValue(item, list[i]));
    if (isGone) {
      changes.push({ place: [...place, i] });
      list.splice(i--, 1);
    } else {
      changes.push({ place: [...place, i], value: after[i], inserts: true });
      list.splice(i, 0, after[i]);
    }
  }
  return changes;
}
