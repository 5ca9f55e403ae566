import { InvalidArgumentError, Option, type Command } from 'commander';
import type { LaunchOptions } from '../server/launch';
import { TEMPLATES, type Template } from '../server/templates';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}

function serving(command: Command): Command {
  return command
    .option('--port <number>', 'the port to serve on (default: a free one)', parsePort)
    .option('--no-open', 'print the address without opening a browser');
}

export function addServeCommands(program: Command): void {
  program
    .command('new')
    .description('make a project with art, a scene, a bot script and Tiled class definitions')
    .argument('<dir>', 'a folder that is empty or does not exist yet')
    .addOption(new Option('--template <name>', 'start from a game of your own').choices(TEMPLATES))
    .action(async (folder: string, { template }: { template?: Template }) => {
      const { createProject } = await import('../server/new-project');
      await createProject(folder, template);
    });

  serving(program.command('edit'))
    .description('serve the editor and print its URL')
    .argument('[dir|map]', 'a project folder, or a map to open', '.')
    .action(async (target: string, options: LaunchOptions) => {
      const { launchEditor } = await import('../server/launch');
      await launchEditor(target, options);
    });

  serving(program.command('sim'))
    .description('serve the simulator and print its URL')
    .argument('[scenario]', 'a scene file or a built-in name')
    .action(async (scenario: string | undefined, options: LaunchOptions) => {
      const { launchSimulator } = await import('../server/launch');
      await launchSimulator(scenario, options);
    });
}
