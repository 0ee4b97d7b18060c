import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Fold } from './fold';

const STEP = 100;

interface Props<Item> {
  title: string;
  lead?: string;
  warn?: boolean;
  open?: boolean;
  items: Item[];
  children: (item: Item) => ReactNode;
}

export function PreviewList<Item>(props: Props<Item>): ReactElement | null {
  const { title, lead, warn, open, items, children } = props;
  const [shown, setShown] = useState(STEP);
  if (items.length === 0) return null;
  return (
    <Fold title={title} warn={warn} open={open}>
      {lead && (
        <p className="border-b border-line px-3 py-2 text-sm leading-snug text-muted">{lead}</p>
      )}
      <div tabIndex={0} className="relative max-h-80 overflow-y-auto -outline-offset-2">
        <ul aria-label={title} className="divide-y divide-line">
          {items.slice(0, shown).map((item, index) => (
            <li key={index} className="px-3 py-2 leading-snug wrap-anywhere">
              {children(item)}
            </li>
          ))}
        </ul>
        {items.length > shown && (
          <Button variant="quiet" className="w-full" onClick={() => setShown(shown + STEP)}>
            {t('Show more')}
          </Button>
        )}
      </div>
    </Fold>
  );
}
