import type { ChartState } from '@isorama/sim-core';
import type { ELK, ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs/lib/elk-api';
import { arrowsOf, holds, type Arrow } from './arrows';
import { linesOf, type ChartLine, type DelayTicks } from './labels';

export interface Box extends ElkPoint {
  width: number;
  height: number;
}

/** Spans of text on one line, and the ids of the transitions that it stands for. */
export interface Row {
  spans: ChartLine[];
  transitions: string[];
  /** For a row of a state's own actions. */
  moment?: 'entry' | 'exit';
}

export interface PlacedNode extends Box {
  id: string;
  /** `start` is the dot before an initial state; `any` stands for every state of its parent. */
  kind: 'state' | 'start' | 'any';
  state: ChartState;
  rows: Row[];
}

export interface PlacedEdge {
  id: string;
  points: ElkPoint[];
  /** Whether it returns to the state that it left. */
  loop: boolean;
  label?: Box & { rows: Row[] };
}

export interface ChartLayout {
  width: number;
  height: number;
  nodes: PlacedNode[];
  edges: PlacedEdge[];
}

export interface LayoutOptions {
  /** The engine, which a browser and Node each load in their own way. */
  elk: ELK;
  direction: 'RIGHT' | 'DOWN';
  delayTicks?: DelayTicks;
  widthOf(text: string, style: 'title' | 'row'): number;
}

export const TITLE_HEIGHT = 26;
export const ROW_HEIGHT = 15;
export const TEXT_INSET = 9;
export const LABEL_INSET = 6;
export const ANY_STATE = 'any state';
const HISTORY = 'where it left off';
const GAP = 14;

const SPACING = {
  'elk.spacing.nodeNode': '18',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '9',
  'elk.spacing.edgeLabel': '3',
  'elk.spacing.nodeSelfLoop': '14',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '9',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
};

/** Places every state, edge and label so that none hides another. */
export async function layOut(root: ChartState, options: LayoutOptions): Promise<ChartLayout> {
  const graph = new GraphBuilder(arrowsOf(root), options);
  // A machine with behaviour of its own is drawn as a state around the rest.
  const framed = rowsOf(root, options).length > 0 || root.children.length === 0;
  const children = framed ? [graph.nodeOf(root)] : graph.childrenOf(root);
  const placed = await options.elk.layout<ElkNode>({
    id: '(chart)',
    children,
    edges: graph.edges.map(({ elk }) => elk).filter((edge) => graph.has(edge)),
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': options.direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
      'elk.padding': padding(10, 10),
    },
  });
  return graph.read(placed);
}

function padding(top: number, left: number) {
  return `[top=${top},left=${left},bottom=10,right=10]`;
}

function rowsOf(state: ChartState, { delayTicks }: LayoutOptions): Row[] {
  const actionRows = (moment: 'entry' | 'exit', actions: string[]): Row[] =>
    actions.length === 0
      ? []
      : [{ spans: linesOf({ trigger: moment, actions }), transitions: [], moment }];
  if (state.type === 'history')
    return [{ spans: [{ kind: 'event', text: HISTORY }], transitions: [] }];
  return [
    ...actionRows('entry', state.entry),
    ...state.transitions
      .filter(({ targets }) => targets.length === 0)
      .map((inner) => ({ spans: linesOf(inner, delayTicks), transitions: [inner.id] })),
    ...actionRows('exit', state.exit),
  ];
}

/** Turns states into ELK's graph, and ELK's answer back into boxes and lines. */
class GraphBuilder {
  readonly edges: { elk: ElkExtendedEdge; rows: Row[] }[] = [];
  private readonly nodes = new Map<string, Pick<PlacedNode, 'kind' | 'state' | 'rows'>>();

  constructor(
    private readonly arrows: Arrow[],
    private readonly options: LayoutOptions,
  ) {}

  has({ sources, targets }: ElkExtendedEdge) {
    return this.nodes.has(sources[0]) && this.nodes.has(targets[0]);
  }

  nodeOf(state: ChartState): ElkNode {
    const rows = rowsOf(state, this.options);
    this.nodes.set(state.id, { kind: 'state', state, rows });
    // Room after the title for a breakpoint's dot.
    const titleWidth = this.options.widthOf(state.name, 'title') + 12;
    const width = Math.max(titleWidth, this.widthOf(rows)) + 2 * TEXT_INSET;
    const height = TITLE_HEIGHT + (rows.length && rows.length * ROW_HEIGHT + 7);
    const children = this.childrenOf(state);
    if (children.length === 0) return { id: state.id, width, height };
    // Edges cross a parent's border along the flow, so its own text stands to the side of that.
    const across = this.options.direction === 'RIGHT';
    return {
      id: state.id,
      children,
      layoutOptions: {
        ...SPACING,
        'elk.padding': across ? padding(height + 6, 10) : padding(GAP, width + 6),
        'elk.nodeSize.constraints': 'MINIMUM_SIZE',
        'elk.nodeSize.minimum': across ? `(${width},0)` : `(${height},${height})`,
      },
    };
  }

  childrenOf(state: ChartState): ElkNode[] {
    const children: ElkNode[] = [];
    const addMarker = (kind: 'start' | 'any', width: number, height: number) => {
      const id = `${state.id}(${kind})`;
      if (!this.nodes.has(id)) children.push({ id, width, height });
      this.nodes.set(id, { kind, state, rows: [] });
      return id;
    };
    if (state.initial) this.connect(addMarker('start', 10, 10), state.initial, []);
    children.push(...state.children.map((child) => this.nodeOf(child)));

    const anyWidth = this.options.widthOf(ANY_STATE, 'row') + 2 * TEXT_INSET;
    for (const { source, target, bundles } of this.arrows) {
      if (source !== state.id) continue;
      const rows = bundles.flatMap((bundle) => {
        const lines = linesOf(bundle, this.options.delayTicks);
        // Actions go on a line of their own, which keeps the label narrow.
        return [
          lines.filter(({ kind }) => kind !== 'action'),
          lines.filter(({ kind }) => kind === 'action'),
        ]
          .filter((spans) => spans.length > 0)
          .map((spans) => ({ spans, transitions: bundle.ids }));
      });
      this.connect(holds(state, target) ? addMarker('any', anyWidth, 22) : source, target, rows);
    }
    return children;
  }

  read(graph: ElkNode): ChartLayout {
    const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>) => ({
      x,
      y,
      width,
      height,
    });
    const nodesIn = (parent: ElkNode): PlacedNode[] =>
      (parent.children ?? []).flatMap((child) => {
        const node = this.nodes.get(child.id);
        return node ? [{ id: child.id, ...node, ...boxOf(child) }, ...nodesIn(child)] : [];
      });
    const edges = (graph.edges ?? []).map(({ id, sections = [], labels = [] }): PlacedEdge => {
      const { rows, elk } = this.edges[Number(id)];
      return {
        id,
        loop: elk.sources[0] === elk.targets[0],
        points: sections.flatMap((part) => [
          part.startPoint,
          ...(part.bendPoints ?? []),
          part.endPoint,
        ]),
        label: labels[0] && { ...boxOf(labels[0]), rows },
      };
    });
    return { ...boxOf(graph), nodes: nodesIn(graph), edges };
  }

  private widthOf(rows: Row[]) {
    const texts = rows.map(({ spans }) => spans.map(({ text }) => text).join(' '));
    return Math.max(0, ...texts.map((text) => this.options.widthOf(text, 'row')));
  }

  private connect(source: string, target: string, rows: Row[]) {
    const id = String(this.edges.length);
    const label = {
      // ELK skips a label that has no text.
      text: id,
      width: this.widthOf(rows) + 2 * LABEL_INSET,
      height: rows.length * ROW_HEIGHT + 4,
      layoutOptions: { 'elk.edgeLabels.inline': String(source !== target) },
    };
    const labels = rows.length ? [label] : [];
    this.edges.push({ elk: { id, sources: [source], targets: [target], labels }, rows });
  }
}
