import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { gradeRanges } from '#domain/results/grade-bands';
import { t } from '#domain/language';
import { CheckField } from '../../../components/check-field';
import { DialogButton } from '../../../components/dialog-button';
import { Failure } from '../../../components/failure';
import { Section } from '../../../components/page';
import { BandsDialog } from './bands-dialog';
import { useSaveSettings } from '../report-cards/queries';

export function ResultSettings({ school }: { school: SchoolView }): ReactElement {
  const save = useSaveSettings();
  const [unsaved, setUnsaved] = useState<boolean | null>(null);
  function share(sharesResults: boolean): void {
    setUnsaved(sharesResults);
    save.mutate({ sharesResults }, { onSettled: () => setUnsaved(null) });
  }
  const edit = (
    <DialogButton variant="secondary" icon={Pencil} label={t('Edit grades')}>
      {(close) => <BandsDialog bands={school.gradeBands} onClose={close} />}
    </DialogButton>
  );
  return (
    <div className="grid gap-4 md:gap-6 lg:grid-cols-2">
      <Section card title={t('Grade bands')} aside={edit}>
        <ul className="flex flex-wrap gap-1.5 text-sm">
          {gradeRanges(school.gradeBands).map(({ grade, range }) => (
            <li key={range} className="rounded-lg bg-paper px-2.5 py-1">
              <strong>{grade}</strong> {range}%
            </li>
          ))}
        </ul>
      </Section>
      <Section card title={t('Comparing with other schools')}>
        <CheckField
          label={t('Take part in city and state toppers')}
          hint={t(
            "Only the best percentage is shared, never a pupil's or a school's name. If you stay out, your marks count for no other school, and you and your parents see no city or state topper.",
          )}
          value={unsaved ?? school.sharesResults}
          onChange={share}
        />
        <Failure error={save.error} />
      </Section>
    </div>
  );
}
