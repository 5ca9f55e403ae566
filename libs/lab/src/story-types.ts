export type { ArenaPlan, Lure, RoleArenaPlan } from './arena';
export type { SetPiece } from './set';
export type { RoleStories, RoleStoryOptions, Stories, Story } from './stories';
export type { MachineOptions, Move } from './testing';
