import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { PupilMatch } from '#contracts/attendance/lookups';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Dialog } from '../../../components/dialog';
import { Form } from '../../../components/form';
import { Loaded } from '../../../components/loaded';
import { SearchBox } from '../../../components/search-box';
import { api } from '../../../lib/api';
import { useDebounced } from '../../../lib/use-debounced';
import { pupilPath } from '../../school/roster/paths';

const MOST_SHOWN = 20;

export default function SearchDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog
      title={t('Find a pupil')}
      description={t('Among the classes that you can open')}
      onClose={onClose}
    >
      <Finder onFound={onClose} />
    </Dialog>
  );
}

function Finder({ onFound }: { onFound: () => void }): ReactElement {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const q = useDebounced(text).trim();
  const query = useQuery({
    queryKey: ['roster', 'search', q],
    queryFn: () => api('GET /pupil-search', { query: { q, limit: MOST_SHOWN } }),
    enabled: q !== '',
    placeholderData: keepPreviousData,
    retry: false,
  });
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.querySelector('input')?.focus(), []);

  function openOnlyMatch(): void {
    const [only, another] = query.data?.items ?? [];
    if (!only || another || query.isPlaceholderData || q !== text.trim()) return;
    onFound();
    void navigate(pupilPath(only.id));
  }

  return (
    // Of one height, so that the field neither jumps as matches come nor hides under the keyboard.
    <div ref={frame} className="flex h-[70dvh] flex-col gap-2 sm:h-[min(26rem,60dvh)]">
      <Form onSubmit={openOnlyMatch}>
        <SearchBox label={t('Name or admission number')} value={text} onChange={setText} />
      </Form>
      {q !== '' && (
        <Loaded query={query} failure={t('The search failed')}>
          {({ items, nextCursor }) => (
            <div className="-mx-2 overflow-y-auto">
              <ul>
                {items.map((pupil) => (
                  <li key={pupil.id}>
                    <Match pupil={pupil} onFollow={onFound} />
                  </li>
                ))}
              </ul>
              <p role="status" className="p-2 text-center text-muted">
                {items.length === 0 && t('No pupil fits “{{text}}”.', { text: q })}
                {nextCursor && t('There are more. Type more of the name.')}
              </p>
            </div>
          )}
        </Loaded>
      )}
    </div>
  );
}

function Match({ pupil, onFollow }: { pupil: PupilMatch; onFollow: () => void }): ReactElement {
  const { name, rollNo, admissionNo, hasLeft } = pupil;
  const facts = [className(pupil), rollNo && t('Roll no. {{rollNo}}', { rollNo }), admissionNo];
  return (
    <Link
      to={pupilPath(pupil.id)}
      onClick={onFollow}
      className="flex items-center justify-between gap-3 rounded-xl p-2 -outline-offset-2 hover:bg-paper"
    >
      <span className="min-w-0 leading-snug">
        <span className="block font-semibold">{name}</span>{' '}
        <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      {hasLeft && <Badge tone="neutral">{t('Has left')}</Badge>}
    </Link>
  );
}
