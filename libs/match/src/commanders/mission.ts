import { commanderProperties, STRATEGIES, type Level, type LevelCommander } from '@isorama/packs';
import { InputError, pickName } from '@isorama/sim-core';
import { z } from 'zod';

const share = z
  .number('must be a number from 0 to 1')
  .min(0, 'must be from 0 to 1')
  .max(1, 'must be from 0 to 1')
  .optional();
const text = z.string('must be text').trim();

/** An object that refuses other keys, and lists its own when it does. */
const record = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has "${issue.keys[0]}", but can have only: ${Object.keys(shape).join(', ')}`
        : 'must be an object',
  });

const setupSchema = record({
  id: text.min(1, 'must not be empty'),
  team: z.int('must be a team’s number').optional(),
  nation: text.optional(),
  strategy: text.optional(),
  personality: record({ aggression: share, defense: share, harassment: share }).optional(),
});
type Setup = z.output<typeof setupSchema>;

// A game's mission file holds much else beside `ai_setups`, which is no concern of a commander.
const missionSchema = z.object(
  { ai_setups: z.array(setupSchema, 'must be a list of commanders') },
  'must be an object',
);

/**
 * The level with a mission's setups in it, so that a match and its replay need nothing else.
 * @throws InputError naming the place in the mission and what is wrong there.
 */
export function applyMission(level: Level, mission: unknown): Level {
  const parsed = missionSchema.safeParse(mission, { reportInput: true });
  if (!parsed.success) throw new InputError(parsed.error.issues.map(explain).join('\n'));
  const setups = parsed.data.ai_setups;
  const seats = seatsOf(level, setups);

  const config = { ...level.config };
  const commanders = level.commanders.map((node) => {
    const index = seats.indexOf(node);
    if (index < 0) return node;
    const { id, nation, strategy, personality } = setups[index];
    const edited = { ...node, ...commanderProperties.parse({ ...node, ...personality }) };
    if (strategy !== undefined) {
      // As the team's setting, so that a later override of that still wins.
      const place = `ai_setups.${index}.strategy`;
      config[`teams.${node.team}.strategy`] = pickName(place, strategy, STRATEGIES);
      delete edited.strategy;
    }
    return { ...edited, name: nation ? `${id} (${nation})` : id };
  });
  return { ...level, config, commanders };
}

/** Each setup's commander: the one of its `team`, else the one its `id` names, else the next free. */
function seatsOf({ name, commanders }: Level, setups: readonly Setup[]): LevelCommander[] {
  const seated = commanders
    .filter((node) => node === commanders.find(({ team }) => team === node.team))
    .sort((a, b) => a.team - b.team);
  const listed = seated.map((node) => `"${node.name}" (team ${node.team})`).join(', ') || 'none';
  const refuse = (fault: string) =>
    new InputError(`${fault}. The commanders of ${name} are: ${listed}.`);
  if (setups.length > seated.length)
    throw refuse(`ai_setups has ${setups.length}, which is too many`);

  const claims = setups.map(({ id, team }, index) => {
    const found = seated.filter((node) =>
      team === undefined ? isNamed(node, id) : node.team === team,
    );
    if (found.length > 1)
      throw refuse(`ai_setups.${index}.id "${id}" fits more than one commander`);
    if (found.length === 0 && team !== undefined)
      throw refuse(`ai_setups.${index}.team is ${team}, which has no commander`);
    return found.at(0);
  });
  claims.forEach((node, index) => {
    const first = claims.indexOf(node);
    if (node && first < index)
      throw refuse(`ai_setups.${first} and ai_setups.${index} are both for team ${node.team}`);
  });

  const free = seated.filter((node) => !claims.includes(node));
  let next = 0;
  return claims.map((node) => node ?? free[next++]);
}

/** Its whole name, or the first words of it: "red" names "Red commander". */
function isNamed({ name }: LevelCommander, id: string): boolean {
  const plain = (words: string) => `${words.trim().normalize().toLowerCase()} `;
  return plain(name).startsWith(plain(id));
}

function explain({ path, input, code, message }: z.core.$ZodIssue): string {
  const place = path.join('.') || 'The mission';
  if (code === 'unrecognized_keys') return `${place} ${message}.`;
  const given = typeof input === 'object' && input !== null ? undefined : JSON.stringify(input);
  if (input === undefined) return `${place} is missing, and ${message}.`;
  return given ? `${place} is ${given}, but ${message}.` : `${place} ${message}.`;
}
