const fold = (text: string) => [...text.normalize('NFC').toLowerCase()];

/** Tests whole texts in any letter case, where `*` is any run of characters, and `?` any one. */
export function wildcard(written: string): (text: string) => boolean {
  const pattern = fold(written);
  return (given) => {
    const text = fold(given);
    // Only the last star is ever tried again, so no pattern takes more than length × length steps.
    let [at, place, star, resume] = [0, 0, -1, 0];
    while (at < text.length) {
      if (pattern[place] === '*') [star, resume] = [place++, at];
      else if (pattern[place] === '?' || pattern[place] === text[at])
        [at, place] = [at + 1, place + 1];
      else if (star >= 0) [at, place] = [++resume, star + 1];
      else return false;
    }
    return pattern.slice(place).every((rest) => rest === '*');
  };
}
