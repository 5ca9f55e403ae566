/**
 * A Rolldown plugin for the apps and the CLI. libs/scene imports some packages on demand,
 * to keep a game's script small. These need all but zstd, and start sooner with fewer files.
 */
export const wholeScene = {
  name: 'whole-scene',
  transform: {
    filter: { id: /scene[\\/]src[\\/]format[\\/]codecs\.ts$/ },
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
