// Plays a match where it cannot take the command down, by hanging or by running out of memory.
export { Crash } from './crash';
export { MEMORY_MB } from './limits';
export { MatchProcess } from './match-process';
