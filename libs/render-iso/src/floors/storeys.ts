import {
  allObjects,
  floorsInPlay,
  placementsOf,
  stairsOf,
  type Placement,
  type Scene,
  type Touched,
} from '@isorama/scene';
import { Decks } from './decks';
import { Flights } from './flights';
import { Heights } from './heights';

/** The floors of a scene and its instances, as drawing needs them. Each part is made when first used. */
export class Storeys {
  private known?: { placements: Placement[]; heights: Heights; hasFloors: boolean };
  private knownDecks?: Decks;
  private knownFlights?: { flights: Flights; endIds: Set<number> };

  constructor(private readonly scene: Scene) {}

  /** Whether any group makes a floor. */
  get hasFloors(): boolean {
    return this.current().hasFloors;
  }

  get heights(): Heights {
    return this.current().heights;
  }

  get decks(): Decks {
    const { placements, heights } = this.current();
    return (this.knownDecks ??= new Decks(placements, this.scene.ground, heights.numbers));
  }

  get flights(): Flights {
    const { scene } = this;
    if (!this.knownFlights) {
      const ends = allObjects(scene.map).filter((one) => scene.resolve(one).type === 'Stairs');
      const flights = new Flights(stairsOf(this.current().placements));
      this.knownFlights = { flights, endIds: new Set(ends.map(({ id }) => id)) };
    }
    return this.knownFlights.flights;
  }

  update({ cells, layers, objects }: Touched): void {
    const { scene } = this;
    const had = new Set(this.known?.placements.map(({ key }) => parseInt(key)));
    const typeOf = (id: number) => {
      const source = scene.object(id);
      return source && scene.resolve(source).type;
    };
    const ids = [...objects];
    if (layers.size > 0 || ids.some((id) => had.has(id) || typeOf(id) === 'Instance'))
      this.known = undefined;
    if (!this.known || cells.size > 0) this.knownDecks = undefined;
    if (
      !this.known ||
      ids.some((id) => this.knownFlights?.endIds.has(id) || typeOf(id) === 'Stairs')
    )
      this.knownFlights = undefined;
  }

  private current() {
    if (this.known) return this.known;
    const placements = placementsOf(this.scene);
    const floors = floorsInPlay(placements);
    const hasFloors = floors.length > 1 || floors[0].groups.length > 0;
    return (this.known = { placements, heights: new Heights(floors), hasFloors });
  }
}
