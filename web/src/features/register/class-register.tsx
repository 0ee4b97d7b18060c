import { useQuery } from '@tanstack/react-query';
import { CalendarX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { api } from '../../lib/api';
import { refetchStale } from '../../lib/query-client';
import { ConflictsDialog } from './conflicts-dialog';
import { RegisterSheet, type Sheet } from './register-sheet';
import { type Conflict, type Mark, saveAroundLocks } from './save-register';

/** One class's register for one day, fetched and saved. */
export function ClassRegister(sheet: Sheet): ReactElement {
  const { classId, title, date, today } = sheet;
  const params = { id: classId, date };
  const [conflicts, setConflicts] = useState<Conflict[]>([]);
  const query = useQuery({
    queryKey: ['attendance', 'register', classId, date],
    queryFn: () => api('GET /classes/:id/registers/:date', { params }),
  });

  async function save(marks: Mark[]): Promise<void> {
    const refused = await saveAroundLocks(marks, (some) =>
      api('PUT /classes/:id/registers/:date', { params, body: { marks: some } }),
    );
    const saved = marks.length - refused.length;
    if (saved > 0) {
      toast.success(t('Attendance Recorded'), {
        description: t('{{pupils}} of {{title}} marked for {{value}}', {
          pupils: plural('{{count}} pupil', '{{count}} pupils', saved),
          title,
          value: date === today ? 'today' : formatDay(date),
        }),
      });
    }
    // The taps are dropped when this returns, so the saved marks must be on screen by then.
    await refetchStale('attendance');
    setConflicts(refused);
  }

  return (
    <>
      <Loaded query={query} failure={t('Failed to load attendance records')} rows={8}>
        {(register) =>
          register.items.length > 0 ? (
            <RegisterSheet {...sheet} register={register} onSave={save} />
          ) : (
            <EmptyState
              icon={CalendarX}
              title={t('Nobody was in {{title}} on {{date}}', { title, date: formatDay(date) })}
            >
              {t('Choose another date or class.')}
            </EmptyState>
          )
        }
      </Loaded>
      {conflicts.length > 0 && (
        <ConflictsDialog
          conflicts={conflicts}
          date={date}
          today={today}
          onClose={() => setConflicts([])}
        />
      )}
    </>
  );
}
