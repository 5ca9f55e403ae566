import type { Point } from '@isorama/scene';
import type { FrameShip } from '@isorama/packs';
import { attachMatch, isDriving, unitAt } from '@isorama/ui';
import { sideOf } from './chart';
import type { Fleet } from './fleet';
import { labelSystem, ringSystem, screenPointOf } from './marks';
import type { Overview } from './overview';
import { createShipElement } from './ship-art';
import type { Drag, Overlay } from './tool';

/** The system whose scene the match plays in. */
export const HOME = 0;

const FLEET_COLOR = '#5fe3c0';
const GRAB_PX = 14;
const DROP_PX = 22;
/** A ship's length: on the screen in the galaxy, and as a share of its scene inside a system. */
const LENGTH = { ownPx: 26, traderPx: 15, share: 0.085 };

/** Puts a match on an overview: its ships, and its units in their scene. Returns what undoes this. */
export function attachFleet(overview: Overview, fleet: Fleet): () => void {
  const { match } = fleet;
  const { stage, camera, element, state } = overview;
  let aim: { ship: number; at: Point } | undefined;
  let detachMatch: (() => void) | undefined;

  const pointOf = (ship: FrameShip) => camera.worldToScreen(fleet.positionOf(ship));
  const isNear = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) < GRAB_PX;

  /** A drag starts on a ship in transit, or on a system that has one to spare. */
  function onDrag(start: Point): Drag | undefined {
    const own = fleet.ships.filter(({ trader }) => !trader);
    const under = overview.systemAt(start);
    const holds = (system: number) =>
      system === under || isNear(screenPointOf(overview, system), start);
    const ship =
      own.find((ship) => ship.system === null && isNear(pointOf(ship), start)) ??
      own.flatMap(({ system }) =>
        system !== null && holds(system) ? fleet.freeIn(system) : [],
      )[0];
    if (!ship) return undefined;
    return {
      move(at) {
        aim = { ship: ship.id, at };
        state.setState({ hovered: overview.systemAt(at, DROP_PX) });
      },
      end(at) {
        aim = undefined;
        const to = at && overview.systemAt(at, DROP_PX);
        if (to !== undefined) void fleet.send(ship.id, to);
      },
    };
  }

  function drawCourse({ pen, galaxyOpacity }: Overlay, from: Point, to: Point, alpha: number) {
    pen.globalAlpha = galaxyOpacity * alpha;
    pen.strokeStyle = FLEET_COLOR;
    pen.lineWidth = 1.5;
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.stroke();
  }

  function drawShip({ pins }: Overlay, ship: FrameShip, lengthPx: number, opacity: number) {
    const { id, name, trader, heading, phase } = ship;
    const { x, y } = pointOf(ship);
    const isOff = (at: number, side: number) => at < -lengthPx || at > side + lengthPx;
    if (isOff(x, camera.width) || isOff(y, camera.height)) return;
    // Over a scene it is seen from the side and above, as the tiles are.
    const tilt = ship.system === null ? 1 : 0.62;
    const angle = Math.atan2(heading.y / tilt, heading.x);
    const pin = pins.pin(`ship ${id}`, () => createShipElement(name, trader));
    pin.dataset.phase = phase;
    pin.style.cssText = `--length:${lengthPx}px;--turn:${angle}rad;--tilt:${tilt};opacity:${opacity};transform:translate(${x}px,${y}px)`;
    if (trader) return;
    const at = { x, y: y + 0.5 * lengthPx * tilt + 3 };
    pins.label({ key: `ship name ${id}`, text: name, at, kind: 'ship', opacity });
  }

  function drawGalaxy(overlay: Overlay) {
    const own = fleet.ships.filter(({ trader }) => !trader);
    for (const system of new Set(own.flatMap(({ system }) => system ?? []))) {
      ringSystem(overview, overlay, system, FLEET_COLOR);
      labelSystem(overview, overlay, system, { kind: 'fleet' });
    }
    for (const ship of own) {
      const from = ship.system === null ? pointOf(ship) : screenPointOf(overview, ship.system);
      const to = fleet.destinationOf(ship);
      if (ship.id === aim?.ship) {
        const { hovered } = state.getState();
        drawCourse(
          overlay,
          from,
          hovered === undefined ? aim.at : screenPointOf(overview, hovered),
          1,
        );
      } else if (to !== ship.system) {
        drawCourse(overlay, from, screenPointOf(overview, to), 0.55);
        labelSystem(overview, overlay, to, { kind: 'marked' });
      }
    }
    for (const ship of fleet.ships.filter(({ system }) => system === null)) {
      drawShip(overlay, ship, ship.trader ? LENGTH.traderPx : LENGTH.ownPx, overlay.galaxyOpacity);
    }
  }

  function draw(overlay: Overlay) {
    const { inside, chart } = overview;
    // For a moment after a start, the match and the world on show may be different ones.
    if (
      fleet.ships.some(
        ({ destination, system }) => Math.max(destination, system ?? 0) >= chart.systems.length,
      )
    )
      return;
    if (overlay.galaxyOpacity > 0) return drawGalaxy(overlay);
    if (inside === undefined) return;
    const lengthPx = sideOf(chart.boxes[inside]) * camera.zoom * LENGTH.share;
    for (const ship of fleet.ships.filter(({ system }) => system === inside)) {
      drawShip(overlay, ship, lengthPx, overlay.insideOpacity);
    }
  }

  /** The units, and the keys and the mouse that drive one, are there only while their scene is. */
  function showHome(isHome: boolean) {
    if (isHome === (detachMatch !== undefined)) return;
    detachMatch?.();
    detachMatch = isHome ? attachMatch(match, stage, element, { keysTakeOver: true }) : undefined;
    if (isHome) return;
    match.follow(undefined);
    if (isDriving(match.view)) void match.takeOver(false);
  }

  overview.tool = {
    onDrag,
    draw,
    noteOn(index) {
      const count = fleet.ships.filter(({ trader, system }) => !trader && system === index).length;
      return count === 0 ? undefined : `${count} ${count === 1 ? 'ship' : 'ships'}`;
    },
    onClickInside(point) {
      if (overview.inside === HOME) match.select(unitAt(stage, match.view?.frame, point));
    },
  };
  let request = requestAnimationFrame(function onFrame() {
    request = requestAnimationFrame(onFrame);
    if (match.running) void match.pull();
  });
  const stops = [
    match.onView(() => overview.invalidateOverlay()),
    fleet.orders.subscribe(() => overview.invalidateOverlay()),
    state.subscribe(({ inside }) => showHome(inside === HOME)),
    match.state.subscribe(({ followed }, last) => {
      const isNew = followed !== undefined && followed !== last.followed;
      if (isNew && overview.inside !== HOME) overview.enter(HOME);
    }),
  ];
  return () => {
    cancelAnimationFrame(request);
    stops.forEach((stop) => stop());
    detachMatch?.();
  };
}
