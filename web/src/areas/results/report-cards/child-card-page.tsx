import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { ChildPage } from '../../school/families/child-page';
import { CardSheets } from './card-sheets';
import { CHILD_RESULTS_PATH } from './paths';
import { useReportCards } from './queries';
import { periodOf, useChoices } from './use-choices';

export default function ChildCardPage(): ReactElement {
  return <ChildPage title={t('Report card')}>{({ id }) => <OfChild id={id} />}</ChildPage>;
}

function OfChild({ id }: { id: string }): ReactElement {
  const [choices] = useChoices();
  const query = useReportCards('pupil', id, periodOf(choices));
  return (
    <>
      <Link to={CHILD_RESULTS_PATH} className="link -my-3 flex min-h-11 w-fit items-center gap-1.5">
        <ArrowLeft size={16} /> {t('Back to Performance')}
      </Link>
      <CardSheets query={query} />
    </>
  );
}
