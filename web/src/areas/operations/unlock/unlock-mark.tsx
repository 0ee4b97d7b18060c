import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { fullAddress } from '../site/full-address';
import { MarksDialog } from './marks-dialog';
import { SchoolSearchList } from '../schools/school-search-list';
import { SearchList } from '../admin/search-list';

interface Named {
  id: string;
  name: string;
}

export function UnlockMark(): ReactElement {
  const [school, setSchool] = useState<Named>();
  return school ? (
    <PupilChoice school={school} onBack={() => setSchool(undefined)} />
  ) : (
    <>
      <h3 className="flex min-h-11 items-center font-bold">
        {t('To unlock a mark, choose the school')}
      </h3>
      <SchoolSearchList>
        {(each) => (
          <Choice name={each.name} detail={fullAddress(each)} onChoose={() => setSchool(each)} />
        )}
      </SchoolSearchList>
    </>
  );
}

function PupilChoice({ school, onBack }: { school: Named; onBack: () => void }): ReactElement {
  const [pupil, setPupil] = useState<Named>();
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <h3 className="min-w-0 leading-tight font-bold">
          {t('Choose the pupil, at {{name}}', { name: school.name })}
        </h3>
        <Button variant="quiet" className="shrink-0" autoFocus onClick={onBack}>
          {t('Change school')}
        </Button>
      </div>
      <SearchList
        label={t('Pupils')}
        searchLabel={t('Search by name or admission number')}
        queryKey={['admin', 'pupils', school.id]}
        search={(query) =>
          api('GET /admin/schools/:id/students', { params: { id: school.id }, query })
        }
        failure={t('Pupils could not be loaded')}
        empty={t('This school has no pupils yet.')}
      >
        {(each) => (
          <Choice
            name={each.name}
            detail={[each.className, each.admissionNo].filter(Boolean).join(' · ')}
            onChoose={() => setPupil(each)}
          />
        )}
      </SearchList>
      {pupil && <MarksDialog pupil={pupil} onClose={() => setPupil(undefined)} />}
    </>
  );
}

function Choice(props: { name: string; detail: string; onChoose: () => void }): ReactElement {
  return (
    <button
      type="button"
      onClick={props.onChoose}
      className="flex min-h-11 w-full items-center gap-3 rounded-lg text-left leading-snug hover:text-brand-700"
    >
      <span className="min-w-0 flex-1">
        <span className="block font-bold">{props.name}</span>
        <span className="block text-sm text-muted">{props.detail}</span>
      </span>
      <ChevronRight size={20} className="text-muted" />
    </button>
  );
}
