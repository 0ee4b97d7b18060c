import type { ReactElement } from 'react';
import { t, tAs } from '#domain/language';
import { Badge } from '../../../components/badge';

interface Props {
  note: { accepted: boolean; declined: boolean; cancelled?: boolean };
  /** The word for a note that has no answer yet, which differs by who reads it. */
  unanswered: string;
}

export function NoteState({ note, unanswered }: Props): ReactElement {
  if (note.cancelled) return <Badge tone="neutral">{t('Cancelled')}</Badge>;
  if (note.declined) return <Badge tone="warn">{tAs('note', 'Declined')}</Badge>;
  return note.accepted ? (
    <Badge tone="good">{t('Accepted')}</Badge>
  ) : (
    <Badge tone="brand">{unanswered}</Badge>
  );
}
