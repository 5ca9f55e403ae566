export * from './widgets';
export { ConfigForm } from './config/config-form';
export { configChanges } from './config/settings';
export { Statechart } from './statechart/statechart';

export { attachMatch } from './match/attach-match';
export { LiveMatch } from './match/live-match';
export { MatchHud } from './match/match-hud';
export { MatchPanel } from './match/match-panel';
export { focusOf, isDriving } from './match/match-state';
export { isTyping } from './match/person-input';
export { SPEEDS, Transport } from './match/transport';
export { UnitInspector } from './match/unit-inspector';
export { useMatch } from './match/use-match';
export { Debugger } from './debugger/debugger';

export { StageView, type StageViewProps } from './stage/stage-view';
export { unitAt } from './stage/unit-at';
