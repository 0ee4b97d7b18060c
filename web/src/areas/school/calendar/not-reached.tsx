import type { ReactElement } from 'react';
import type { Reach } from '#contracts/school/settings';
import { plural, t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { FamilyList } from '../notices/family-list';

/** The families that the office has to tell by hand. */
export function NotReached({ pupils }: { pupils: Reach['notReached'] }): ReactElement {
  return (
    <>
      <Notice
        tone="warn"
        title={plural(
          "Nothing reached {{count}} pupil's family",
          "Nothing reached {{count}} pupils' families",
          pupils.length,
        )}
      >
        {t('Please ring them, or send word with the child.')}
      </Notice>
      <FamilyList label={t('Not reached')} pupils={pupils} />
    </>
  );
}
