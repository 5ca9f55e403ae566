import type { ControllerReport } from '@isorama/bot-ai';

/** What a script has in place of a chart: its routines, and what each waits for. */
export function RoutineList({ report: { routines = [], fields } }: { report: ControllerReport }) {
  return (
    <div className="routine-list" tabIndex={0} role="group" aria-label="Routines">
      <table>
        <thead>
          <tr>
            <th>Routine</th>
            <th>Waits at</th>
            <th>For</th>
          </tr>
        </thead>
        <tbody>
          {routines.map(({ name, place, waitsFor }) => (
            <tr key={name}>
              <td>{name}</td>
              <td className="muted">{place}</td>
              <td>{waitsFor}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {routines.length === 0 && (
        <p className="muted">None is waiting. The script is {fields.Status}.</p>
      )}
    </div>
  );
}
