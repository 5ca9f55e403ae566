import { printParseErrorCode, visit } from 'jsonc-parser';
import { Fault } from '../fault';
import { parseSoundJson } from './scan';

export function parseJson(text: string): unknown {
  try {
    return parseSoundJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const start = text.indexOf('{');
    // Engines word this differently and not all give a line, so a second parser finds the place.
    visit(
      ' '.repeat(start) + text.slice(start),
      {
        onError(code, offset, _length, line, column) {
          const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
          const cut = text.slice(offset).trim() === '' || cause.includes('End Of');
          const message = cut ? 'the file is cut short' : cause.toLowerCase();
          throw new Fault(`line ${line + 1}, column ${column + 1}: broken JSON: ${message}`);
        },
      },
      { disallowComments: true },
    );
    throw new Fault(`broken JSON: ${error.message}`);
  }
}
