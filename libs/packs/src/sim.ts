import { Kernel, type KernelSetup, type MindOptions, type Rules } from '@isorama/sim-core';
import { BUILT_IN } from './built-in';
import type { Frame } from './frame';
import type { Level } from './level';
import type { Command, Observation, SimConfig, SimSnapshot } from './types';

interface Types {
  level: Level;
  config: SimConfig;
  command: Command;
  state: SimSnapshot;
  observation: Observation;
  frame: Frame;
}

export type SimSetup = KernelSetup<Types>;

export interface SimOptions extends MindOptions {
  /** Those of a project's game, which add to the built-in ones. */
  rules?: Rules<SimConfig>;
}

/** The kernel, with the built-in packs. The same setup and commands give the same hash. */
export class Sim extends Kernel<Types> {
  constructor(setup: SimSetup, { rules = BUILT_IN, ...options }: SimOptions = {}) {
    super(rules, setup, options);
  }
}
