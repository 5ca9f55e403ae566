import type { Command } from 'commander';
import type { ExportOptions } from '../export/run-export';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write the game as a static site, or as a zip for itch.io')
    .argument('[dir]', 'a project folder', '.')
    .requiredOption('--out <dir|file.zip>', 'where to write it')
    .option('--scene <file>', 'the first scene (default: the project’s main scene)')
    .option('--serve', 'then serve it on this machine, and print its URL')
    .option('--json', 'print its scenes, size and warnings as JSON')
    .action(async (folder: string, options: ExportOptions) => {
      const { runExport } = await import('../export/run-export');
      await runExport(folder, options);
    });
}
