import { CalendarX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Week } from '#domain/school/calendar';
import { formatDay } from '#domain/days';
import { language, t } from '#domain/language';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { useSession } from '../../../lib/session';
import { isRegister, type Mark } from '../offline/device';
import { post } from '../offline/unsent-store';
import { isOwed, useOwnUnsent } from '../offline/unsent';
import { useRegisterOrKept } from './queries';
import { RegisterSheet, type Sheet } from './register-sheet';

/** One class's register for one day, fetched and saved. */
export function ClassRegister({ week, ...sheet }: Sheet & { week: Week }): ReactElement {
  const { classId, title, date, today } = sheet;
  const { user } = useSession();
  const query = useRegisterOrKept(classId, date, week);
  const unsent = useOwnUnsent()
    .filter(isRegister)
    .find((each) => each.classId === classId && each.date === date && isOwed(each));

  async function save(marks: Mark[]): Promise<void> {
    if (!user) return;
    await post({
      key: `${user.id} ${classId} ${date}`,
      savedAt: Date.now(),
      userId: user.id,
      schoolId: user.schoolId,
      userName: user.name,
      language: language(),
      classId,
      title,
      date,
      onItsDay: date === today || Boolean(unsent?.onItsDay),
      takenAt: unsent && (unsent.takenAt ?? unsent.savedAt),
      neverTried: unsent ? unsent.neverTried : true,
      marks,
      names: Object.fromEntries(query.data?.items.map((row) => [row.studentId, row.name]) ?? []),
    });
  }

  return (
    <Loaded query={query} failure={t('Failed to load attendance records')} rows={8}>
      {(register) =>
        register.items.length > 0 ? (
          <RegisterSheet
            {...sheet}
            register={register}
            isKept={query.isKept}
            waiting={unsent?.marks}
            onSave={save}
          />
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
  );
}
