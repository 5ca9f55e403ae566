const SYLLABLES = [
  'Al Ar Bel Cal Cor Dar El Fen Gal Hal Is Jor Kel Lyr Mer Nor Or Pol Quil Rav Sel Tal Ul Vel Wyn Xan Yar Zer',
  '- - - - ad an en er ev im ir is om ot ul',
  'a ae ar eth ia ion is on or os um us yx en ara ine',
].map((words) => words.replaceAll('-', '').split(' '));

const TRIES = 4;

/** So many different names. Once new ones are hard to find, an old one gets a number. */
export function starNames(count: number, random: () => number): string[] {
  const draw = () => SYLLABLES.map((list) => list[Math.floor(random() * list.length)]).join('');
  const uses = new Map<string, number>();
  return Array.from({ length: count }, () => {
    let name = draw();
    for (let tries = 1; tries < TRIES && uses.has(name); tries++) name = draw();
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 ? name : `${name} ${use}`;
  });
}
