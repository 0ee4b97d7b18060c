import { Check, MapPin } from 'lucide-react';
import { type MouseEvent, type ReactElement, useState } from 'react';
import type { MusterView } from '#contracts/safety/musters';
import type { Directory } from '#contracts/safety/sightings';
import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import { isAwaited } from '#domain/musters';
import { Badge } from '../../../components/badge';
import { Select } from '../../../components/choices';
import { DialogButton } from '../../../components/dialog-button';
import { Notice } from '../../../components/notice';
import { SearchBox } from '../../../components/search-box';
import { useAddress } from '../../../components/use-address';
import { useSignal } from '../../../lib/signal';
import { useNow } from '../../../lib/time';
import { ListBar, NotSent, Taken } from '../../attendance/pupil-list/list-bar';
import { PupilLine, PupilList } from '../../attendance/pupil-list/pupil-list';
import { useManagesSchool } from '../../school/settings/queries';
import { FoundDialog } from './found-dialog';
import { OffSiteDialog } from './off-site-dialog';
import { PupilDialog } from './pupil-dialog';
import { titleOf } from './running';
import { type Line, MOST_MATCHES, useLines } from './use-lines';
import { useTicks } from './use-ticks';
import { STANDING_LOOK } from './wording';

interface Props {
  /** None on a phone that has had no signal to hear of it. */
  muster: MusterView | undefined;
  directory: Directory;
  ownClassIds: string[];
}

export function TickList({ muster, directory, ownClassIds }: Props): ReactElement {
  const manages = useManagesSchool();
  const online = useSignal();
  const [address, setAddress] = useAddress();
  const [search, setSearch] = useState('');
  const [openId, setOpenId] = useState<string | null>(null);
  // A line that is ticked stays where it is, so that no other slides under the finger.
  const [tickedApart, setTickedApart] = useState<string[]>([]);
  const isOwn = (id: string): boolean => ownClassIds.includes(id);
  const classes = [...directory.classes].sort((a, b) => +isOwn(b.id) - +isOwn(a.id));
  const classId = (classes.find(({ id }) => id === address.get('class')) ?? classes[0])?.id ?? '';
  const today = dayIn(new Date(useNow(60_000)), directory.school.timeZone);
  const title = muster ? titleOf(muster) : t('Muster');
  const ticks = useTicks(muster, title);
  const { lines, isSearch, error } = useLines(muster, directory, today, { classId, search }, ticks);

  const awaited = lines.filter(({ standing }) => isAwaited(standing));
  const count = (wanted: string): number => lines.filter((it) => it.standing === wanted).length;
  const isApart = ({ id, standing }: Line): boolean =>
    standing === 'found'
      ? tickedApart.includes(id)
      : !isAwaited(standing) && standing !== 'missing';
  const apart = isSearch ? [] : lines.filter(isApart);
  const opened = lines.find(({ id }) => id === openId);
  const close = (): void => setOpenId(null);

  function tap(line: Line, { detail: taps }: MouseEvent): void {
    if (line.standing === 'found' || line.standing === 'missing') {
      // The second half of a double tap must not offer to undo the first.
      if (taps < 2) setOpenId(line.id);
      return;
    }
    const others = tickedApart.filter((id) => id !== line.id);
    setTickedApart(isApart(line) ? [...others, line.id] : others);
    ticks.tick(line);
  }

  const lineOf = (line: Line): ReactElement => {
    const { id, name, rollNo, className, standing } = line;
    const { badge, tone } = STANDING_LOOK[standing];
    return (
      <PupilLine
        key={id}
        lead={rollNo}
        name={name}
        remark={[isSearch && className, remarkOf(line)].filter(Boolean).join(' · ')}
        isAway={standing === 'missing'}
        badge={
          <Badge tone={tone} icon={standing === 'found' ? Check : undefined}>
            {badge}
          </Badge>
        }
        onTap={(event) => tap(line, event)}
        more={{ label: t('More for {{name}}', { name }), onTap: () => setOpenId(id) }}
      />
    );
  };

  return (
    <>
      <div className="grid grid-cols-[7.5rem_1fr] gap-2 md:max-w-xl">
        <Select
          aria-label={t('Class')}
          choices={classes.map(({ id, name }) => ({ value: id, label: name }))}
          value={classId}
          onChange={(id) => {
            setSearch('');
            setAddress({ class: id });
          }}
        />
        <SearchBox label={t('Find any child')} value={search} onChange={setSearch} />
      </div>
      <div>
        <PupilList label={t('Pupils')}>
          {lines.filter((line) => !apart.includes(line)).map(lineOf)}
          {lines.length === 0 && (
            <li className="px-4 py-7 text-center text-muted">
              {isSearch
                ? t('No pupil fits “{{text}}”.', { text: search })
                : t('No pupil is enrolled today.')}
            </li>
          )}
          {apart.length > 0 && (
            <li className="border-b border-line bg-wash px-3 py-2 text-sm font-semibold text-muted [column-span:all]">
              {t('Not thought to be here. Tick any whom you can see.')}
            </li>
          )}
          {apart.map(lineOf)}
          {isSearch && lines.length >= MOST_MATCHES && (
            <li className="px-4 py-3 text-center text-muted">
              {t('There are more. Type more of the name.')}
            </li>
          )}
          {muster && manages && !isSearch && awaited.length > 1 && (
            <li className="p-2 text-center [column-span:all]">
              <DialogButton variant="quiet" icon={MapPin} label={t('The rest are off site')}>
                {(done) => <OffSiteDialog musterId={muster.id} pupils={awaited} onClose={done} />}
              </DialogButton>
            </li>
          )}
          {error && online && (
            <li className="p-2 [column-span:all]">
              <Notice tone="warn" title={t("Other people's ticks could not be loaded")}>
                {error.message}
              </Notice>
            </li>
          )}
        </PupilList>
        <ListBar
          tally={[
            t('{{found}} found', { found: count('found') }),
            t('{{awaited}} to find', { awaited: awaited.length }),
            ...(count('missing') ? [t('{{missing}} missing', { missing: count('missing') })] : []),
          ]}
          note={
            ticks.isAnyWaiting && !online
              ? t('Tell the head your count')
              : t('Tap each child whom you can see')
          }
        >
          {ticks.isAnyWaiting ? (
            online ? (
              <span className="shrink-0 font-semibold text-muted">{t('Sending…')}</span>
            ) : (
              <NotSent />
            )
          ) : (
            count('found') > 0 && <Taken>{t('Sent')}</Taken>
          )}
        </ListBar>
      </div>
      {opened?.standing === 'missing' ? (
        <FoundDialog line={opened} title={title} onClose={close} />
      ) : (
        opened && (
          <PupilDialog
            line={opened}
            musterId={manages || isOwn(opened.classId) ? muster?.id : undefined}
            onUndo={() => ticks.undo(opened)}
            onClose={close}
          />
        )
      )}
    </>
  );
}

function remarkOf({ standing, by, note, isUnsent, isGuess }: Line): string {
  if (isUnsent || isGuess) return '';
  if (standing === 'unknown') return t('Not marked today');
  return note ?? (standing === 'found' && by ? by : '');
}
