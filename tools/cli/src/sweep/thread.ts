// The script of each thread that plays matches.
export { playJob as default } from '@isorama/match/playtest';
