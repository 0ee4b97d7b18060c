import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { MARKS_PATH } from './paths';

export function BackToExams({ to = MARKS_PATH }: { to?: string }): ReactElement {
  return <BackLink to={to} label={t('Back to the exams')} />;
}
