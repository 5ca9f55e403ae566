/** Whom a controller or a machine belongs to: a unit's id, or a team's `commanderSubject`. */
export type Subject = number;

export const commanderSubject = (team: number): Subject => -1 - team;
export const commanderTeam = (subject: Subject): number => -1 - subject;
