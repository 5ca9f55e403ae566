import type { DebugShape, WorldPoint } from '@isorama/sim-core';
import { inTiles } from '../controller';
import type { Drawing, ShapeStyle, Target } from './api';
import { finite, listOf, notNegative, textOf, wrongArgument } from './arguments';
import type { Surroundings } from './surroundings';
import { ticksIn } from './waits';

/** Past this many, the oldest shape goes. */
export const MAX_SHAPES = 200;
const MAX_LINE_POINTS = 1000;
const MAX_TEXT_LENGTH = 80;
const DEFAULT_COLOR = '#fde047';

type Form =
  { shape: 'circle'; radius: number } | { shape: 'line' } | { shape: 'text'; text: string };

interface Stroke {
  form: Form;
  places: (number | WorldPoint)[];
  color: string;
  drawnAt: number;
  goneAt: number;
}

/** The debug shapes that a script has drawn. */
export class Sketch {
  private strokes: Stroke[] = [];

  /** What the script draws with. */
  pen(world: () => Surroundings): Drawing {
    const add = (form: Form, targets: Target[], style: ShapeStyle = {}) => {
      const { color = DEFAULT_COLOR, seconds = Infinity } = style;
      if (typeof style !== 'object') throw wrongArgument('The style', style, '{ color, seconds }');
      if (!/^#[\da-f]{6}$/i.test(color)) throw wrongArgument('The color', color, 'like "#ff8800"');
      if (targets.length > MAX_LINE_POINTS)
        throw new RangeError(`A line can have ${MAX_LINE_POINTS} points at most.`);
      const drawnAt = world().observation.tick;
      const places = targets.map((target) => world().resolve(target));
      const goneAt = drawnAt + ticksIn('seconds', seconds);
      // A shape that is drawn on one tick is first seen on the next, so one of a tick still shows.
      const kept = this.strokes.filter((stroke) => stroke.goneAt > drawnAt).slice(1 - MAX_SHAPES);
      this.strokes = [...kept, { form, places, color, drawnAt, goneAt }];
    };
    return {
      circle: (at, radius, style) => {
        finite('The radius', notNegative('The radius', radius));
        add({ shape: 'circle', radius }, [at], style);
      },
      line: (through, style) => add({ shape: 'line' }, listOf('A line', through), style),
      text: (at, text, style) =>
        add({ shape: 'text', text: textOf(text).slice(0, MAX_TEXT_LENGTH) }, [at], style),
      clear: () => void (this.strokes = []),
    };
  }

  shapes(world: Surroundings): DebugShape[] {
    const { observation } = world;
    return this.strokes.flatMap(({ form, places, color, drawnAt, goneAt }): DebugShape[] => {
      if (observation.tick <= drawnAt || observation.tick > goneAt) return [];
      const points = places
        .flatMap((place) => world.placeOf(place) ?? [])
        .map((point) => inTiles(observation, point));
      if (points.length < places.length) return [];
      if (form.shape === 'line') return [{ ...form, points, color }];
      if (form.shape === 'text') return [{ ...form, at: points[0], color }];
      const radius = form.radius / observation.terrain.cellUnits;
      return [{ ...form, at: points[0], radius, color }];
    });
  }
}
