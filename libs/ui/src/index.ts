export * from './widgets';
export { ConfigForm } from './config/config-form';
export { configChanges } from './config/settings';
export type { ChartPart } from './statechart/chart-parts';
export { linesOf } from '@isorama/playtest/chart';
export { ChartDrawing, Statechart } from './statechart/statechart';
export { MachineBench } from './bench/machine-bench';
export { DataList } from './minds/data-list';
export { readable } from './minds/data-text';
export { litIn } from './minds/explain';
export { TransitionLog, type LoggedStep } from './minds/transition-log';

export { attachMatch } from './match/attach-match';
export { actionHintsOf } from './match/controls';
export { LiveMatch, type Manner } from './match/live-match';
export { actionsOf, describeStatus } from './match/logic-section';
export { MatchFloors, stepFloor } from './match/match-floors';
export { MatchHud } from './match/match-hud';
export { MatchPanel } from './match/match-panel';
export { focusOf, inspectionOf, isDriving } from './match/match-state';
export { teamInSentence } from './match/names';
export { isTyping } from './match/person-input';
export { SPEEDS, Transport } from './match/transport';
export { UnitInspector } from './match/unit-inspector';
export { useMatch } from './match/use-match';

export { Debugger } from './debugger/debugger';
export { LiveSensors } from './debugger/live-sensors';
export { MindChart } from './debugger/mind-chart';
export { useRecording } from './debugger/use-recording';

export { attachGestures } from './stage/gestures';
export { StageFrame, StageView, type StageViewProps } from './stage/stage-view';
export { FloorSwitcher } from './stage/floor-switcher';
export { unitAt } from './stage/unit-at';
