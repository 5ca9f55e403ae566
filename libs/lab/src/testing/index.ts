// `isorama/testing`: runs a machine as the sim does, with no match and no browser.
export type { Move } from './moves';
export type { MachineOptions } from './subject';
export { testMachine } from './test-machine';
export type { ActionCall, TestedMachine } from './tested-machine';
