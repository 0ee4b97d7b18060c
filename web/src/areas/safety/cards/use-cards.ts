import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { Directory } from '#contracts/safety/sightings';
import { useKeptScanner } from '../../../components/scanner/scanner';
import { api } from '../../../lib/api';
import type { OrKept } from '../../attendance/offline/kept';
import { keepPhotos } from '../../school/custody/photo';
import { type Pupil, pupilsOf } from '../report/directory';

/** A guard's socket hears of no search that somebody else began. */
const ASK_EVERY_MS = 20_000;

export interface Cards {
  holders: Pupil[];
  /** Those who are being searched for, as last heard. */
  missing: string[];
}

/** Keeps the gate's list of cards current. With `keepsFaces`, the holders' photos are stored for use with no signal. */
export function useCards(directory: OrKept<Directory>, keepsFaces: boolean): Cards {
  const holders = useMemo(
    () => (directory.data ? pupilsOf(directory.data).filter(({ card }) => card) : []),
    [directory.data],
  );
  useKeptScanner(holders.length > 0);
  const { data } = useQuery({
    queryKey: ['gate', 'scanning'],
    queryFn: () => api('GET /gate/scanning'),
    refetchInterval: holders.length > 0 && ASK_EVERY_MS,
  });

  const version = data?.cardsVersion;
  const known = useRef(version);
  const refetch = useEffectEvent(() => void directory.refetch());
  useEffect(() => {
    if (known.current !== undefined && known.current !== version) refetch();
    known.current = version;
  }, [version]);
  useEffect(() => {
    if (keepsFaces) void keepPhotos(holders.map(({ photoId }) => photoId));
  }, [holders, keepsFaces]);
  return { holders, missing: data?.missing.map(({ studentId }) => studentId) ?? [] };
}
