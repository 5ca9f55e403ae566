import type { PlacedFinding } from '@isorama/match/role-machines';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { SourceLink } from './source-links';

export function Findings({ findings }: { findings: readonly PlacedFinding[] }) {
  return (
    <ul className="machines-findings" aria-label="Findings">
      {findings.map(({ code, subject, message, place }) => (
        <li key={`${code} ${subject}`}>
          <TriangleAlert size={13} className="level-warning" aria-hidden />
          <SourceLink place={place}>{message}</SourceLink>
        </li>
      ))}
      {findings.length === 0 && (
        <li className="muted">
          <CircleCheck size={13} aria-hidden />
          No unreachable state, dead end or unused sensor was found.
        </li>
      )}
    </ul>
  );
}
