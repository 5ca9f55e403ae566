// What a tool needs to take a machine apart without running it. None of it is published.
export { describeTransition } from './describe';
export { readsOnly } from './mind';
export { combinerOf, nameOfPart, type Part } from './parts';
export { isPure } from './purity';
export { nodesOf, transitionsOf } from './states';
export { actionsOf, guardsIn, sensorsNamedIn, vetNames } from './vet';
