import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from './button';

interface Props<Item> {
  label?: string;
  items: Item[];
  /** How many show until the rest are asked for. */
  first: number;
  className: string;
  children: (item: Item) => ReactElement;
}

export function ShortList<Item>(props: Props<Item>): ReactElement {
  const { label, items, first, className, children } = props;
  const [all, setAll] = useState(false);
  return (
    <>
      <ul aria-label={label} className={className}>
        {(all ? items : items.slice(0, first)).map(children)}
      </ul>
      {items.length > first && (
        <Button variant="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('Show fewer') : t('Show {{count}} more', { count: items.length - first })}
          <ChevronDown size={18} className={all ? 'rotate-180' : undefined} />
        </Button>
      )}
    </>
  );
}
