/**
 * A Rolldown plugin for the apps and the CLI. libs/scene imports some of its own modules on demand,
 * to keep a game's script small. These need them all, and start sooner without so many small files.
 */
export const wholeScene = {
  name: 'whole-scene',
  transform: {
    filter: { id: /libs[\\/]scene[\\/]src[\\/]/, code: 'import(' },
    handler(code) {
      const imports = [];
      const rest = code.replace(/\bimport\((['"]\.[^'"]+['"])\)/g, (_, path) => {
        const name = `whole${imports.length}`;
        imports.push(`import * as ${name} from ${path};`);
        return `Promise.resolve(${name})`;
      });
      return [rest, ...imports].join('\n');
    },
  },
};
