import type { ProjectFiles } from '@isorama/project-files';
import { CONTENTS } from '../model';
import { listingsOf, parseCode, parsePage, type Listing, type Page } from './page';

type Files = Pick<ProjectFiles, 'list' | 'read'>;

/** The manual: the package's `docs/`, each page of which is read once. */
export class Book {
  private static readonly opened = new WeakMap<Files, Book>();
  private readonly read = new Map<string, Promise<Page>>();

  private constructor(private readonly files: Files) {}

  static of(files: Files): Book {
    const book = Book.opened.get(files) ?? new Book(files);
    Book.opened.set(files, book);
    return book;
  }

  page(path: string): Promise<Page> {
    let page = this.read.get(path);
    if (!page) {
      const parse = path.endsWith('.md') ? parsePage : parseCode;
      page = this.files
        .read(path)
        .then(({ bytes }) => parse(path, new TextDecoder().decode(bytes)));
      this.read.set(path, page);
      // The server may come back.
      page.catch(() => this.read.delete(path));
    }
    return page;
  }

  async pages(): Promise<Page[]> {
    const paths = (await this.files.list()).map(({ path }) => path);
    return Promise.all(paths.filter((path) => path.endsWith('.md')).map((path) => this.page(path)));
  }

  async contents(): Promise<Listing[]> {
    return listingsOf(await this.page(CONTENTS));
  }

  async examples(): Promise<Listing[]> {
    return listingsOf(await this.page('examples.md'));
  }
}
