const THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/**
 * Reads a number as people type it: with a decimal point or comma, and with spaces or commas
 * between thousands. If it cannot, gives the reason, for the user.
 */
export function readNumber(typed: string, integer = false): number | { fault: string } {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace('−', '-')
    .replace(/(?<=\d)\s(?=\d{3}\b)/g, '');
  const [asThousands, asDecimal] = [text.replaceAll(',', ''), text.replace(',', '.')];
  const grouped = THOUSANDS.test(text);
  if (grouped && DECIMAL.test(asDecimal) && !integer) {
    return { fault: `"${typed}" could be ${asThousands} or ${asDecimal}. Type one of those.` };
  }
  const plain = grouped ? asThousands : asDecimal;
  if (!DECIMAL.test(plain)) return { fault: `"${typed}" is not a number.` };
  return Number.isFinite(Number(plain)) ? Number(plain) : { fault: `"${typed}" is too large.` };
}
