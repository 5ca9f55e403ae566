export const TICKS_PER_SECOND = 60;

export const toTicks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
