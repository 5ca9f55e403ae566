/** What a kind of node can be wired by: its signals and its actions, each with a line of help. */
export interface Terminals {
  signals: Readonly<Record<string, string>>;
  actions: Readonly<Record<string, string>>;
}

/** By class. A project's game adds those of its own nodes and roles. */
export const TERMINALS = {
  Door: {
    signals: { opened: 'It has opened.', closed: 'It has shut.' },
    actions: { open: 'Opens it.', close: 'Shuts it.', toggle: 'Opens it if shut, else shuts it.' },
  },
  Switch: { signals: { used: 'A unit has come to it.' }, actions: {} },
  Pickup: { signals: { taken: 'A unit has taken it.' }, actions: {} },
  Zone: {
    signals: { entered: 'A unit has come into it.', left: 'A unit has walked out of it.' },
    actions: {},
  },
  Timer: {
    signals: { done: 'Its time is up.' },
    actions: { start: 'Starts it afresh.', stop: 'Stops it.' },
  },
  Counter: {
    signals: { done: 'It has reached its count.' },
    actions: { add: 'Adds one.', subtract: 'Takes one away.', reset: 'Sets it to 0.' },
  },
  Ending: { signals: {}, actions: { reach: 'Ends the match, with its name as the ending.' } },
  Route: { signals: { finished: 'A unit has come to its end.' }, actions: {} },
  Spawner: {
    signals: {
      died: 'One of its units has died.',
      waveCleared: 'All of a wave are dead.',
      cleared: 'All its units are dead, and no wave is left.',
    },
    actions: { start: 'Lets it spawn.', stop: 'Keeps it from spawning. Its units stay.' },
  },
  Unit: { signals: { died: 'It has died.' }, actions: { kill: 'Kills it.' } },
} as const satisfies Record<string, Terminals>;

/** Items, signals and actions are the same in any letter case, and however an accent was typed. */
export const foldWord = (word: string): string => word.trim().normalize().toLowerCase();

/** The items in a list with commas between. */
export const itemsIn = (list = ''): string[] => list.split(',').map(foldWord).filter(Boolean);
