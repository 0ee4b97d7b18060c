import { useMutation } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CardSheet } from '#contracts/safety/cards';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { OneOf } from '../../../components/choices';
import { Failure } from '../../../components/failure';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { useAddress } from '../../../components/use-address';
import { api } from '../../../lib/api';
import { useReply } from '../../../lib/queries';
import { BackToRoster } from '../../school/roster/back-to-roster';
import { pupilsOf, useDirectory } from '../report/directory';
import { CardSheets } from './card-sheets';
import { ReplaceCard } from './replace-card';

const KINDS = ['pupil', 'class', 'bus'] as const;

export default function CardsPage(): ReactElement {
  const [address, change] = useAddress();
  const directory = useDirectory();
  const buses = useReply(['buses', 'list-for-cards'], 'GET /buses').data?.items ?? [];
  const kind = KINDS.find((each) => address.has(each));
  const id = (kind && address.get(kind)) ?? undefined;
  const whom = kind ? `${kind} ${id ?? ''}` : '';

  function choose(value: string): void {
    const [chosen = '', chosenId] = value.split(' ');
    change({ pupil: '', class: '', bus: '', ...(chosen && { [chosen]: chosenId }) });
  }

  return (
    <Page
      title={t('QR cards')}
      lead={t(
        'To scan at the gate and on the bus. A card tells a stranger nothing about the child.',
      )}
      back={<BackToRoster />}
    >
      <Loaded query={directory} failure={t('The pupils could not be loaded')} rows={1}>
        {(loaded) => {
          const pupil = pupilsOf(loaded).find((each) => kind === 'pupil' && each.id === id);
          const choices = [
            ...(kind === 'pupil' ? [{ value: whom, label: pupil?.name ?? t('Pupil') }] : []),
            { value: '', label: t('The whole school') },
            ...loaded.classes.map((each) => ({
              value: `class ${each.id}`,
              label: t('Class {{className}}', { className: each.name }),
            })),
            ...buses.map((bus) => ({ value: `bus ${bus.id}`, label: bus.name })),
          ];
          return (
            <Cards
              key={whom}
              whom={{ ...(kind && { [kind === 'pupil' ? 'studentId' : `${kind}Id`]: id }) }}
              holder={pupil}
              picker={
                <OneOf label={t('Cards for')} choices={choices} value={whom} onChange={choose} />
              }
            />
          );
        }}
      </Loaded>
    </Page>
  );
}

interface Props {
  whom: { studentId?: string; classId?: string; busId?: string };
  /** The one pupil who is chosen. */
  holder: { id: string; name: string; card?: string } | undefined;
  picker: ReactElement;
}

/** Opening the page makes no card, since the first one brings Scan to the gate and the buses. */
function Cards({ whom, holder, picker }: Props): ReactElement {
  const make = useMutation<CardSheet>({ mutationFn: () => api('POST /cards', { body: whom }) });
  return (
    <>
      <div className="card flex max-w-[210mm] flex-col gap-3 p-4 md:p-5">
        <div className="flex flex-wrap items-end gap-2 *:first:flex-1 *:first:basis-56 max-sm:*:grow">
          {picker}
          <ActionButton variant={make.data ? 'secondary' : 'primary'} icon={QrCode} mutation={make}>
            {t('Show the cards')}
          </ActionButton>
          {holder && (holder.card ?? make.data) && (
            <ReplaceCard pupil={holder} onDone={() => make.mutate()} />
          )}
        </div>
        <p className="text-sm text-muted">
          {t(
            "Printing again gives the same cards. To stop a lost one, open the pupil's page and choose QR card.",
          )}
        </p>
      </div>
      <Failure error={make.error} />
      {make.data?.items.length === 0 && (
        <Notice tone="neutral">{t('There is no pupil to make a card for.')}</Notice>
      )}
      {make.data && make.data.items.length > 0 && <CardSheets {...make.data} />}
    </>
  );
}
