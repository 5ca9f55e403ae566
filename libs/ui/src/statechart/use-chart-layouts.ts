import { layOut, type ChartLayout, type DelayTicks } from '@isorama/playtest/chart';
import type { ChartState } from '@isorama/sim-core';
import Elk, { type ELK } from 'elkjs/lib/elk-api';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { useEffect, useState } from 'react';

// These match statechart.css.
const FONTS = { title: "600 13px 'Inter Variable'", row: "11px 'Inter Variable'" };

// ELK is large and slow to start, so its worker starts with the first chart.
let started: ELK | undefined;

async function layOutBothWays(root: ChartState, delayTicks: DelayTicks) {
  await document.fonts.load(FONTS.row);
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.textRendering = 'geometricPrecision';
  const widthOf = (text: string, style: keyof typeof FONTS) => {
    context.font = FONTS[style];
    return Math.ceil(context.measureText(text).width);
  };
  const elk = (started ??= new Elk({ workerUrl }));
  const directions = ['RIGHT', 'DOWN'] as const;
  return Promise.all(
    directions.map((direction) => layOut(root, { elk, direction, delayTicks, widthOf })),
  );
}

const known = new WeakMap<ChartState, Map<string, Promise<ChartLayout[]>>>();

/** A debugger goes back and forth between a few machines, so each is laid out once. */
function layoutsOf(root: ChartState, delays: string) {
  const byDelays = known.get(root) ?? new Map<string, Promise<ChartLayout[]>>();
  const layouts = byDelays.get(delays) ?? layOutBothWays(root, JSON.parse(delays));
  known.set(root, byDelays.set(delays, layouts));
  return layouts;
}

/** The machine laid out across and downward, so that a chart can use whichever fits better. */
export function useChartLayouts(root: ChartState, delayTicks: DelayTicks = {}) {
  const [done, setDone] = useState<{ root: ChartState; result: ChartLayout[] | Error }>();
  // Callers pass a fresh object on each render; only its content should cause a new layout.
  const delays = JSON.stringify(delayTicks);
  useEffect(() => {
    let wanted = true;
    void layoutsOf(root, delays)
      .catch((error: unknown) => new Error(String(error)))
      .then((result) => wanted && setDone({ root, result }));
    return () => void (wanted = false);
  }, [root, delays]);
  return done?.root === root ? done.result : undefined;
}
