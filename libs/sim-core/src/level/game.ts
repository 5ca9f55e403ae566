import type { PropertyDescription } from './describe';

// A project's game as plain data: its code, and what that code defines.

/** The text of TypeScript or JavaScript files, by their paths. */
export type Sources = Record<string, string>;

/** By each file, and then by what it imports, the key of the file that is meant. */
export type Imports = Record<string, Record<string, string>>;

/** All the code of a project's game, by its paths from the project's folder. */
export interface GameSource {
  entry: string;
  sources: Sources;
  imports: Imports;
}

/** A property as a scene has it. One that refers to an object has that object's key. */
export type WrittenValue = string | number | boolean | { node: string };
export type WrittenProperties = Record<string, WrittenValue>;

export interface NodeDescription {
  name: string;
  help: string;
  /** `#rrggbb`. */
  color: string;
  /** What a new one is. */
  shape: 'point' | 'rectangle' | 'polyline';
  /** What stands on it, if anything does. */
  look?: string;
  properties: readonly PropertyDescription[];
  signals: readonly string[];
  actions: readonly string[];
}

export interface RoleDescription {
  name: string;
  help: string;
  /** The built-in role that it extends, or its own name. */
  base: string;
  team: number;
  /** A built-in look, or a path from the project's folder, if it names one. */
  look?: string;
  /** For each Unit and Spawner of this role. */
  properties: readonly PropertyDescription[];
  /** What a link can join: its own signals, and its actions and the signals that it listens for. */
  signals?: readonly string[];
  actions?: readonly string[];
  /** By key, the action that it gives to a person. */
  keys: Record<string, string>;
}

/** What a game defines. With it, a tool can show and check the game without running its code. */
export interface GameDescription {
  /** The packs that are on, and their roles. */
  packs: readonly string[];
  builtInRoles: readonly string[];
  nodes: readonly NodeDescription[];
  roles: readonly RoleDescription[];
  /** The looks that its code makes up the names of. */
  looks?: readonly string[];
  /** Each named by its path in SimConfig, such as `game.lives` or `roles.guard.speed`. */
  settings: readonly PropertyDescription[];
  /** Its changes to the defaults of built-in settings, and its presets. */
  defaults: Readonly<Record<string, unknown>>;
  presets: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}
