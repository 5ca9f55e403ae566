// Each page holds a Web Lock, which the browser releases however the page ends. So pages of one
// origin know of each other even while they have no server.
const PAGE_LOCK = 'isorama page ';

/** The ids of the editor's pages that are open on this origin, in this browser. */
export async function openPages(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) =>
    name?.startsWith(PAGE_LOCK) ? name.slice(PAGE_LOCK.length) : [],
  );
}

/** Marks this page as open, and runs `start` while no other page runs its own. */
export async function takeTurnToStart<T>(page: string, start: () => Promise<T>): Promise<T> {
  await new Promise((held) => {
    void navigator.locks.request(PAGE_LOCK + page, () => new Promise(() => held(undefined)));
  });
  // A browser that restores a session starts its tabs at once, and only one may take each draft.
  return navigator.locks.request('isorama start', start);
}
