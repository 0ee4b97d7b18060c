import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';

/** In the corner of a card. The label tells a screen reader what it edits. */
export function EditButton({
  label,
  onClick,
}: {
  label: string;
  onClick: () => void;
}): ReactElement {
  return (
    <Button
      variant="quiet"
      icon={Pencil}
      aria-label={label}
      className="-my-2 -mr-2"
      onClick={onClick}
    >
      {t('Edit')}
    </Button>
  );
}
