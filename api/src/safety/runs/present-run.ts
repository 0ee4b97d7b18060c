import type { RunView } from '#contracts/safety/runs';
import type { BusRun } from '#platform/entities/runs';

export function presentRun(run: BusRun): RunView {
  const { id, direction, shiftId = null, endedBy = null } = run;
  return {
    ...{ id, direction, shiftId, endedBy, by: run.ledBy },
    startedAt: run.startedAt.toISOString(),
    dueAt: run.dueAt.toISOString(),
    triedAt: run.attempts.map(({ at }) => at).sort()[0] ?? null,
    endedAt: run.endedAt?.toISOString() ?? null,
  };
}
