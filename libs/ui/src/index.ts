export * from './widgets';
export { ConfigForm } from './config/config-form';
export { configChanges } from './config/settings';
export { Statechart } from './statechart/statechart';
