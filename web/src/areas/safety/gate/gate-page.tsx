import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Page } from '../../../components/page';

export default function GatePage(): ReactElement {
  return <Page title={t('Gate')}>{null}</Page>;
}
