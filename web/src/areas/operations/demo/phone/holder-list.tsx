import { PhoneIncoming } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Holder } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { Avatar } from '../../../../components/avatar';
import { Badge } from '../../../../components/badge';
import { Loaded } from '../../../../components/loaded';
import { SearchBox } from '../../../../components/search-box';
import { useDebounced } from '../../../../lib/use-debounced';
import { useHolders } from './queries';
import { UnreadCount } from './unread-count';
import { describe, nameOf } from './words';

interface Props {
  isHeld: (holder: Holder) => boolean;
  onPick: (holder: Holder) => void;
}

export function HolderList({ isHeld, onPick }: Props): ReactElement {
  const [search, setSearch] = useState('');
  const holders = useHolders(useDebounced(search.trim()));
  return (
    <>
      <SearchBox label={t('Find a name, number or address')} value={search} onChange={setSearch} />
      <Loaded query={holders} failure={t('Failed to load the inbox')}>
        {(all) => (
          <ul
            aria-label={t('Whose phone?')}
            className="card relative divide-y divide-line overflow-y-auto"
          >
            {all.length === 0 && (
              <li className="p-4 text-muted">{t('Nobody has that name, number or address.')}</li>
            )}
            {all.map((holder) => (
              <li key={[holder.name, holder.phone, holder.email].join()}>
                <button
                  type="button"
                  aria-current={isHeld(holder)}
                  onClick={() => onPick(holder)}
                  className="flex w-full items-center gap-3 px-3 py-2.5 text-left -outline-offset-2 hover:bg-paper aria-[current=true]:bg-brand-50"
                >
                  <Avatar name={holder.name ?? holder.email ?? ''} />
                  <span className="min-w-0 flex-1 leading-snug">
                    <span className="block truncate font-semibold">{nameOf(holder)}</span>
                    <span className="block text-sm text-muted">{describe(holder)}</span>
                  </span>
                  {holder.isRinging ? (
                    <Badge tone="good" icon={PhoneIncoming}>
                      {t('Ringing')}
                    </Badge>
                  ) : (
                    <UnreadCount count={holder.unread} />
                  )}
                </button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}
