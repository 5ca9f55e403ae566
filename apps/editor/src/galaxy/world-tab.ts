import type { System, WorldDocument } from '@isorama/scene';
import { createOverviewState, type Overview, type OverviewSource } from '@isorama/galaxy-view';
import { useStore } from 'zustand';
import type { Editor, Tab } from '../model';
import { useEditor } from '../workspace/use-editor';

/** An open world, with what is selected in it and where its camera is. */
export class WorldTab implements Tab, OverviewSource {
  readonly state = createOverviewState();
  readonly loadImage;
  /** While it is in front. */
  overview?: Overview;
  private readonly stops: (() => void)[];

  constructor(
    editor: Editor,
    readonly world: WorldDocument,
  ) {
    this.loadImage = editor.loadImage;
    this.stops = [
      // A selection is an index, which means another system once any has come or gone.
      world.subscribe(({ ops }) => {
        if (ops.length === 0 || ops.some(({ op }) => op !== 'set')) this.select(undefined);
      }),
      editor.state.subscribe(({ entries }, last) => {
        if (entries !== last.entries) void editor.attempt(() => world.scan());
      }),
    ];
  }

  get path(): string {
    return this.world.path;
  }

  get document(): WorldDocument {
    return this.world;
  }

  get selected(): { index: number; system: System } | undefined {
    const index = this.state.getState().selected;
    const system = index === undefined ? undefined : this.world.systems.at(index);
    return index === undefined || !system ? undefined : { index, system };
  }

  select(selected: number | undefined): void {
    this.state.setState({ selected, hovered: undefined });
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }
}

export function worldTabOf(editor: Editor): WorldTab | undefined {
  const { active } = editor.state.getState();
  return active instanceof WorldTab ? active : undefined;
}

/** The world in front. */
export function useWorldTab(): WorldTab | undefined {
  const active = useStore(useEditor().state, (state) => state.active);
  return active instanceof WorldTab ? active : undefined;
}
