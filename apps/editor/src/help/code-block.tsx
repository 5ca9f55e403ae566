import { typescriptLanguage } from '@codemirror/lang-javascript';
import { jsonLanguage } from '@codemirror/lang-json';
import type { Language } from '@codemirror/language';
import { IconButton } from '@isorama/ui';
import { highlightCode } from '@lezer/highlight';
import { Check, Copy } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { colours } from '../code/text/theme';
import { useEditor } from '../workspace/use-editor';

const LANGUAGES: Record<string, Language | undefined> = {
  ts: typescriptLanguage,
  js: typescriptLanguage,
  json: jsonLanguage,
};

/** The colours of the code tab. */
export const CodeColours = () => <style>{colours.module?.getRules()}</style>;

export function CodeBlock({ code, language = '' }: { code: string; language?: string }) {
  const editor = useEditor();
  const [copied, setCopied] = useState(false);
  const pieces = useMemo(() => highlight(code, LANGUAGES[language]), [code, language]);
  async function copy() {
    await navigator.clipboard.writeText(`${code}\n`);
    setCopied(true);
  }
  return (
    <div className="manual-code" onPointerLeave={() => setCopied(false)}>
      <pre tabIndex={0} data-language={language}>
        <code>{pieces}</code>
      </pre>
      <IconButton
        icon={copied ? Check : Copy}
        label={copied ? 'Copied' : 'Copy'}
        onClick={() => void editor.attempt(copy)}
      />
    </div>
  );
}

function highlight(code: string, language: Language | undefined): ReactNode {
  if (!language) return code;
  const pieces: ReactNode[] = [];
  const put = (text: string, className: string) =>
    pieces.push(
      className ? (
        <span key={pieces.length} className={className}>
          {text}
        </span>
      ) : (
        text
      ),
    );
  highlightCode(code, language.parser.parse(code), colours, put, () => pieces.push('\n'));
  return pieces;
}
