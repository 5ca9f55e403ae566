import { foldWord, ROLES, type Level } from '@isorama/packs/level';
import type { RoleDescription, WrittenProperties } from '@isorama/sim-core/level';
import type { Part, Troop } from './parts';

const DRIVEN = ['survivor', 'hero', 'scout'];

/** What a project's game might do to a level, judged by its text. It errs on the side of more. */
export class GameReach {
  /** Whether it may end a match anywhere. */
  readonly mayEnd: boolean;
  /** Whether it may move a player or a wall, or add a player, so that nothing can be proved. */
  readonly mayBreakWalls: boolean;
  readonly mayHurt: boolean;
  private readonly mayGiveAny: boolean;
  /** All that its code has in quotes, or a designer has typed on its nodes, in small letters. */
  private readonly words: Set<string>;
  private readonly referred = new Set<string>();

  constructor(
    { game, objects = [], units }: Pick<Level, 'game' | 'objects'> & { units: readonly Troop[] },
    ours: ReadonlySet<string>,
    private readonly roles: readonly RoleDescription[] = [],
  ) {
    const code = Object.values(game?.sources ?? {}).join('\n');
    this.mayEnd = /\bend\s*\(/.test(code);
    this.mayBreakWalls = /\b(teleport|setNav)\s*\(/.test(code);
    this.mayHurt = /\b(hurt|spawn)\s*\(/.test(code);
    this.mayGiveAny = /\bgive\s*\(\s*[^\s'"]|\baddNode\s*\(\s*.Pickup/.test(code);
    const quoted = code.matchAll(/(?=(['"`])([^'"`\n]{1,200})\1)/g);
    this.words = new Set(Array.from(quoted, ([, , word]) => foldWord(word)));
    const written: (Troop & { properties?: WrittenProperties })[] = [...units];
    for (const { properties = {} } of [
      ...objects.filter(({ key }) => !ours.has(key)),
      ...written,
    ]) {
      for (const [name, value] of Object.entries(properties)) {
        if (typeof value === 'object' && !/(^|\.)on\./.test(name)) this.referred.add(value.node);
      }
    }
  }

  refersTo({ kind, node }: Part): boolean {
    const names = [kind, node.name].map(foldWord);
    return this.referred.has(node.key) || names.some((name) => this.words.has(name));
  }

  mayGive(item: string): boolean {
    return this.mayGiveAny || this.words.has(item);
  }

  isOwnRole({ role }: Troop): boolean {
    return !(ROLES as readonly string[]).includes(role) || this.roleOf(role) !== undefined;
  }

  teamOf({ team, role }: Troop): number {
    return team ?? this.roleOf(role)?.team ?? Number(role === 'monster');
  }

  /** As in the sim: one that could be driven, or any of team 0 but a monster. */
  isPlayer(troop: Troop): boolean {
    const { base = troop.role, keys = {} } = this.roleOf(troop.role) ?? {};
    if (troop.script || DRIVEN.includes(base) || Object.keys(keys).length > 0) return true;
    const isUnknown = this.isOwnRole(troop) && !this.roleOf(troop.role);
    return isUnknown || (this.teamOf(troop) === 0 && base !== 'monster');
  }

  private roleOf(role: string): RoleDescription | undefined {
    return this.roles.find(({ name }) => foldWord(name) === foldWord(role));
  }
}
