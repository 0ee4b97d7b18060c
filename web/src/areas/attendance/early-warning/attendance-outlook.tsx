import { Mail } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { Forecast } from './forecast';
import { useOutlook } from './queries';
import { Verdict } from './verdict';
import { WarnDialog } from './warn-dialog';
import { WarningList } from './warning-list';
import { Working } from './working';

/** Where a pupil stands against the school's threshold. The family and the school see the same. */
export function AttendanceOutlook({ studentId }: { studentId: string }): ReactElement {
  const [chosen, setChosen] = useState<{ studentId: string; until: string }>();
  const [warning, setWarning] = useState(false);
  const query = useOutlook(studentId, chosen?.studentId === studentId ? chosen.until : undefined);
  return (
    <Section card title={t('Attendance outlook')}>
      <Loaded query={query} failure={t('Failed to load the attendance outlook')}>
        {(outlook) => (
          <div className="@container flex flex-col gap-4">
            <Verdict outlook={outlook} />
            {outlook.year.days > 0 && (
              <div className="grid gap-x-8 gap-y-4 @xl:grid-cols-2">
                {outlook.enrolled && (
                  <Forecast
                    key={studentId}
                    outlook={outlook}
                    onUntil={(until) => setChosen({ studentId, until })}
                  />
                )}
                <Working outlook={outlook} />
              </div>
            )}
            <WarningList studentId={studentId} warnings={outlook.warnings} />
            {outlook.canWarn && (
              <Button
                variant="secondary"
                icon={Mail}
                className="sm:self-start"
                onClick={() => setWarning(true)}
              >
                {t('Send a written warning')}
              </Button>
            )}
            {warning && (
              <WarnDialog
                pupils={[{ studentId, name: outlook.name, concerns: outlook.concerns }]}
                onClose={() => setWarning(false)}
              />
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
