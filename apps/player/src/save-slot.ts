import type { ExportedGame } from '@isorama/project-files';

/** A game's one save, in localStorage. A browser may refuse that, or be full. */
export class SaveSlot {
  private readonly key: string;
  private readonly mark: string;

  constructor({ title, version }: Pick<ExportedGame, 'title' | 'version'>) {
    // Many games can share a site, and so its storage.
    this.key = `isorama.save ${new URL('.', location.href).pathname} ${title}`;
    this.mark = `${version} `;
  }

  /** Undefined if there is none from this version of the game. */
  read(): string | undefined {
    try {
      const text = localStorage.getItem(this.key);
      return text?.startsWith(this.mark) ? text.slice(this.mark.length) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Keeps what `save` gives. False if either step failed. */
  write(save: () => string): boolean {
    try {
      localStorage.setItem(this.key, this.mark + save());
      return true;
    } catch {
      return false;
    }
  }

  clear(): void {
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Then nothing was kept.
    }
  }
}
