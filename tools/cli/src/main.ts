#!/usr/bin/env node
import { InputError } from '@isorama/sim-core/error';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addExportCommand } from './commands/export';
import { addMapCommands } from './commands/maps';
import { addMatchCommands } from './commands/matches';
import { addRenderCommand } from './commands/render';
import { addServeCommands } from './commands/serve';
import { addSweepCommands } from './commands/sweeps';

const program = new Command('isorama')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help for usage.')
  .exitOverride();

// Each command imports its work only when it runs, so that start-up stays quick.
addServeCommands(program);
addMatchCommands(program);
addSweepCommands(program);
addMapCommands(program);
addRenderCommand(program);
addExportCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof InputError) {
    console.error(`isorama: ${error.message}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
