import { compileFile, memoryFiles } from '../../../scene/src/index';
import { Match } from '../match';

// Projects with a game, in memory. Positions here are tiles, on a map of 20 by 20.

const SIDE = 20;

const propertyOf = ([name, value]) => {
  if (typeof value === 'object') return { name, type: 'object', value: value.id };
  const type = { string: 'string', boolean: 'bool', number: 'float' }[typeof value];
  return { name, type, value };
};

/** An object of a scene. A property that is `{ id }` refers to another. `shape` has more of Tiled's fields. */
export const object = (id, type, x, y, properties = {}, shape = { point: true }) => ({
  ...{ id, type, name: '', x: x * 32, y: y * 32, width: 0, height: 0, ...shape },
  properties: Object.entries(properties).map(propertyOf),
});

export const wall = (id, x, y, width, height) =>
  object(id, 'Wall', x, y, {}, { width: width * 32, height: height * 32 });

export const sceneOf = (objects, properties = {}) =>
  JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: SIDE, height: SIDE },
    ...{ tilewidth: 32, tileheight: 32, tilesets: [], nextobjectid: 1000, nextlayerid: 2 },
    properties: Object.entries(properties).map(propertyOf),
    layers: [{ id: 1, type: 'objectgroup', name: 'Things', objects }],
  });

const IMPORTS = `import { defineGame, defineNode, defineRole, nodeRef, when, z } from 'isorama/game';
import { assign, createMachine, raise, setup } from 'xstate';
`;

/** A project whose game is `code`, from its third line on. */
export const projectOf = (code, objects = [], files = {}) => ({
  'isorama.json': '{ "format": 1, "game": "game/index.ts" }',
  'game/index.ts': IMPORTS + code,
  'level.tmj': sceneOf(objects),
  ...files,
});

export const levelOf = (...project) => compileFile(memoryFiles(projectOf(...project)), 'level.tmj');

/** A match of such a project, with what its game has logged. */
export async function matchOf(code, objects, { files, config, seed, ...options } = {}) {
  const log = [];
  const level = await levelOf(code, objects, files);
  const onScriptLog = ({ text }) => log.push(text);
  return Object.assign(new Match({ level, config, seed }, { onScriptLog, ...options }), { log });
}
