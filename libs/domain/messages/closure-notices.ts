import { formatSpan } from '../days.js';
import { t } from '../language.js';

export interface ClosureNotice {
  type: 'closure' | 'closure-cancelled';
  school: string;
  /** The closure's name, such as "Heavy rain". */
  name: string;
  from: string;
  to: string;
  /** Null when it is the whole school. */
  classes: string | null;
  /** When it is not: the reader's own children in those classes, as "Asha Rao (LKG-A)". */
  pupils?: string[];
  closureId?: string;
}

/** A closure of some classes must never read as the whole school's: a sibling may have lessons. */
export function closureHeadline(notice: ClosureNotice): string {
  const { school, name } = notice;
  const span = formatSpan(notice);
  const who = notice.pupils?.join(', ') ?? notice.classes;
  if (notice.type === 'closure') {
    return who
      ? t('No class for {{who}} {{span}}: {{name}}', { who, span, name })
      : t('{{school}} is closed {{span}}: {{name}}', { school, span, name });
  }
  return who
    ? t('Class is on after all for {{who}} {{span}}', { who, span })
    : t('{{school}} is open after all {{span}}', { school, span });
}
