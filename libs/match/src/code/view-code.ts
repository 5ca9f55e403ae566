import { Budget } from '@isorama/bot-ai';
import * as nav from '@isorama/nav';
import type { GameSource } from '@isorama/sim-core';
import { Program, textOfPlace } from './program';
import { supplyByName } from './supply';

/** Far above any real frame, and under a second of an endless loop. */
const FRAME_STEPS = 20_000_000;

/** A project's view, which runs in the page with the page's own globals. Only its loops are watched. */
export class ViewCode {
  private readonly program: Program;
  private readonly budget = new Budget('End the loop.');

  /** `modules` is what it may import by name, beyond what `supplyByName` gives. */
  constructor(
    private readonly source: GameSource,
    private readonly modules: Record<string, unknown>,
  ) {
    this.program = new Program(source.sources, source.imports, false);
  }

  /** Runs its files, and gives the default export of the first. */
  run(): unknown {
    const modules = new Map(Object.entries({ 'isorama/nav': nav, ...this.modules }));
    this.refill();
    return this.program.run(this.source.entry, {
      globals: {},
      packageGlobals: { process: { env: { NODE_ENV: 'production' } } },
      budget: this.budget,
      power: Math.pow,
      supply: (name) => modules.get(name) ?? supplyByName(name, 'Besides excalibur, a view'),
    }).default;
  }

  /** To be called for each frame, so that only a loop that never ends runs out of steps. */
  refill(): void {
    this.budget.reset(FRAME_STEPS);
  }

  /** The file and line that an error came from, if that is in the view. */
  placeOf(error: unknown): string | undefined {
    const { program, budget } = this;
    const { overrun } = budget;
    const place =
      overrun && error === overrun ? program.placeAt(overrun.line) : program.placeOf(error);
    return place && textOfPlace(place);
  }
}
