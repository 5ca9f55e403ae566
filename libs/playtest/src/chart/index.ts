// A statechart as boxes, lines and words, for the apps and a sweep's report to draw.
export { arrowsOf } from './arrows';
export { chartWithFigures } from './figures';
export { linesOf, type DelayTicks } from './labels';
export { ANY_STATE, LABEL_INSET, layOut, ROW_HEIGHT, TEXT_INSET, TITLE_HEIGHT } from './layout';
export type { ChartLayout, LayoutOptions, PlacedEdge, PlacedNode, Row } from './layout';
export { arrowhead, CORNER_RADIUS, linePath, warningPath } from './paths';
