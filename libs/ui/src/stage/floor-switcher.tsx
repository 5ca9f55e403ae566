import { Button, Tooltip } from '../widgets';
import './stage.css';

export interface FloorSwitcherProps {
  /** Lowest first. */
  floors: readonly { number: number; name?: string }[];
  /** The floor above which none shows. */
  shown: number | 'all' | undefined;
  /** The floor that is worked on or followed, which has a mark. */
  current?: number;
  /** Undefined stands for all of them. */
  onChoose(floor: number | undefined): void;
}

/** A lift's buttons, at the side of a stage. */
export function FloorSwitcher({ floors, shown, current, onChoose }: FloorSwitcherProps) {
  return (
    // A press leaves the keys with the stage.
    <div
      className="floor-switcher"
      role="group"
      aria-label="Floors"
      onMouseDown={(event) => event.preventDefault()}
    >
      <Tooltip text="Show all floors" side="right">
        <Button variant="ghost" pressed={shown === 'all'} onClick={() => onChoose(undefined)}>
          All
        </Button>
      </Tooltip>
      {floors.toReversed().map(({ number, name = `Floor ${number}` }) => (
        <Tooltip key={number} text={name} side="right">
          <Button
            variant="ghost"
            aria-label={`Floor ${number}`}
            aria-current={number === current}
            pressed={shown === number}
            onClick={() => onChoose(number)}
          >
            {number < 0 ? `−${-number}` : number}
          </Button>
        </Tooltip>
      ))}
    </div>
  );
}
