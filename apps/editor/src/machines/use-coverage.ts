import type { Chart } from '@isorama/match';
import { useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { SceneTab } from '../model';
import { fitsChart } from '../playtest/coverage-chart';
import { playtestOf } from '../playtest/playtest';
import { useEditor } from '../workspace/use-editor';

const never = () => () => {};

/** What the last playtest saw of a machine, unless the machine has been edited since. */
export function useCoverage(chart: Chart) {
  // Its code may be in front, and the scene that was tested behind that.
  const { active, tabs } = useStore(useEditor().state);
  const tab = [active, ...tabs]
    .filter((each) => each instanceof SceneTab)
    .find((each) => each === active || playtestOf(each).state.getState().run);
  const state = tab && playtestOf(tab).state;
  const run = useSyncExternalStore(state?.subscribe ?? never, () => state?.getState().run);
  const machine = run?.summary.machines.find(({ id }) => id === chart.id);
  return tab && run && machine && fitsChart(machine, chart.root)
    ? { tab, run, machine }
    : undefined;
}
