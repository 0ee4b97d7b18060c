import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { ROSTER_PATH } from './paths';

export function BackToRoster(): ReactElement {
  return <BackLink to={ROSTER_PATH} label={t('Back to the roster')} />;
}
