import { type ReactElement, useState } from 'react';
import type { Directory } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { isBatch } from '../../attendance/offline/device';
import { postSightings } from '../../attendance/offline/post-sightings';
import { useOwnUnsent } from '../../attendance/offline/unsent';
import { noteOwnReport } from '../live/missing-news';
import type { Pupil } from './directory';
import { type Details, ReportForm } from './report-form';
import { ReportSent, ReportWaiting } from './report-outcome';

interface Props {
  pupil: Pupil;
  school: Directory['school'];
}

/**
 * A report always goes through the device's queue, which may send it twice and have it count once.
 * This follows it there, also after the page was left and opened again.
 */
export function Report({ pupil, school }: Props): ReactElement {
  const { id: studentId, name } = pupil;
  const [isPosting, setPosting] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const [reportedAt, setReportedAt] = useState<number | null>(null);
  const reports = useOwnUnsent()
    .filter(isBatch)
    .filter(({ sightings }) =>
      sightings.some((each) => each.report && each.studentId === studentId),
    );
  const waiting = isPosting ? undefined : reports.find(({ outcome }) => !outcome);
  const isRefused = reports.some(
    ({ outcome, savedAt }) => outcome && savedAt >= (reportedAt ?? Infinity),
  );
  if (waiting && reportedAt === null) setReportedAt(waiting.savedAt);
  else if (isRefused && !waiting) setReportedAt(null);

  async function report({ place, ...details }: Details): Promise<void> {
    const now = Date.now();
    setPosting(true);
    setError(null);
    noteOwnReport(studentId);
    try {
      const posted = await postSightings({
        title: t('Report missing'),
        names: { [studentId]: name },
        sightings: [{ studentId, kind: 'not-seen', place, report: details }],
      });
      if (posted.state === 'refused') throw new Error(posted.reason);
      setReportedAt(now);
    } catch (failure) {
      setError(failure as Error);
    } finally {
      setPosting(false);
    }
  }

  if (waiting)
    return <ReportWaiting pupil={pupil} phone={school.phone} neverTried={waiting.neverTried} />;
  if (reportedAt !== null) return <ReportSent pupil={pupil} />;
  return (
    <ReportForm
      pupil={pupil}
      school={school}
      busy={isPosting}
      error={error}
      onReport={(details) => void report(details)}
    />
  );
}
