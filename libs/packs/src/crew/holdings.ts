import type { LogicWorld } from '../logic/world';
import type { LevelFurniture } from './level';
import type { CrewConfig } from './settings';

export interface Station {
  node: LevelFurniture;
  /** The id of the unit that has reserved it, or 0. */
  holder: number;
}

export type CrewWorld = LogicWorld & {
  state: { stations: Station[] };
  config: CrewConfig;
  holdings: Holdings;
};

/** Who holds which station. Every change of holder goes through here. */
export class Holdings {
  private stations: readonly Station[] = [];
  private byHolder?: Map<number, Station>;

  constructor(
    private readonly stationsNow: () => readonly Station[],
    private readonly onChange: () => void,
  ) {}

  /** The first station that a unit holds. With id 0, the first that is free. */
  of(id: number): Station | undefined {
    const stations = this.stationsNow();
    if (!this.byHolder || stations !== this.stations) {
      this.stations = stations;
      this.byHolder = new Map(stations.toReversed().map((station) => [station.holder, station]));
    }
    return this.byHolder.get(id);
  }

  /** Gives a station to a unit, or frees it with id 0. */
  assign(station: Station, id: number): void {
    station.holder = id;
    this.byHolder = undefined;
    this.onChange();
  }
}
