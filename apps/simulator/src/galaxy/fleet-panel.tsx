import type { FrameShip } from '@isorama/packs';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { EmptyState, IconButton, useMatch } from '@isorama/ui';
import { SystemField } from '@isorama/galaxy-view';
import { LocateFixed, Rocket } from 'lucide-react';
import { useStore } from 'zustand';
import type { Galaxy } from './galaxy';

function statusOf({ world, fleet }: Galaxy, ship: FrameShip): string {
  const { phase, system, destination, ticksLeft } = ship;
  const nameOf = (index: number | null) => world.systems.at(index ?? 0)?.name;
  const ordered = fleet.destinationOf(ship);
  if (ordered !== destination) return `Ordered to ${nameOf(ordered)}`;
  const to = nameOf(destination);
  return {
    docked: `At ${to}`,
    leaving: `Leaving ${nameOf(system)} for ${to}`,
    travelling: `On the way to ${to}, ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s`,
    approaching: `Approaching ${to}`,
  }[phase];
}

/** The player's ships: where each is, and a way to send it without a mouse. */
export function FleetPanel({ galaxy }: { galaxy: Galaxy }) {
  const { fleet, world } = galaxy;
  useStore(fleet.orders);
  const ships = useMatch(fleet.match, ({ view }) => view?.frame.ships);
  const own = ships?.filter(({ trader }) => !trader) ?? [];
  if (own.length === 0) {
    return (
      <EmptyState icon={Rocket} title="You have no ships">
        Raise their count under Settings, and restart.
      </EmptyState>
    );
  }
  const show = ({ system }: FrameShip) =>
    system === null ? galaxy.overview?.showAll() : galaxy.overview?.enter(system);
  return (
    <ul className="fleet" aria-label="Fleet">
      {own.map((ship) => (
        <li key={ship.id}>
          <p>
            <b>{ship.name}</b> <span className="muted">{statusOf(galaxy, ship)}</span>
          </p>
          <SystemField
            label={`Send ${ship.name} to`}
            placeholder="Send to…"
            systems={world.systems}
            onChoose={(to) => void fleet.send(ship.id, to)}
          />
          <IconButton icon={LocateFixed} label={`Show ${ship.name}`} onClick={() => show(ship)} />
        </li>
      ))}
    </ul>
  );
}
