import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';

/** For a dialog that already asks about many pupils: the missing ones among those it marks as seen. */
export function EndsSearchNotice({ names }: { names: string[] }): ReactElement | null {
  if (names.length === 0) return null;
  return (
    <Notice
      tone="danger"
      title={t('This ends the search for {{names}}', { names: names.join(', ') })}
    >
      {t('An all-clear goes home. Go on only for a child who has been seen at school.')}
    </Notice>
  );
}
