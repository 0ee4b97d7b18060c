import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Closing } from '#contracts/safety/closing';
import { CLOSING_STANDINGS, NOT_HANDED_OVER } from '#domain/closing-standings';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { PrintSheet, SheetPage, SheetTable, Signatures } from '../../../components/print-sheet';
import { formatDate } from '../../../lib/dates';
import { formatMoment } from '../../../lib/time';
import { Later } from './later';
import { CLOSING_PATH } from './paths';
import { useClosing } from './queries';
import { figuresText, numeral, STANDING_LABEL } from './wording';

export default function ClosingPrintPage(): ReactElement {
  const [address] = useSearchParams();
  return (
    <Page
      title={t("The day's record")}
      back={<BackLink to={`${CLOSING_PATH}?${address}`} label={t('Closing the day')} />}
    >
      <Loaded query={useClosing(address)} failure={t('The day could not be loaded')}>
        {({ closing, school, timeZone }) =>
          closing ? (
            <PrintSheet>
              <SheetPage
                school={{ name: school }}
                title={t('Closing the day')}
                lead={`${closing.name} · ${formatDate(closing.date)}`}
              >
                <DayRecord closing={closing} timeZone={timeZone} />
              </SheetPage>
            </PrintSheet>
          ) : (
            <Notice tone="neutral">{t('Nothing to close on this day')}</Notice>
          )
        }
      </Loaded>
    </Page>
  );
}

/** A signed day prints as it was signed, and an unsigned one as it stands. */
function DayRecord({ closing, timeZone }: { closing: Closing; timeZone: string }): ReactElement {
  const { signature, date, rollsNotTaken } = closing;
  const record = signature ?? closing;
  const pupils: { name: string; className: string; standing: string }[] = record.pupils;
  const columns = signature ? [signature, closing] : [closing];
  const heads = signature ? [t('As signed'), t('Now')] : [t('Now')];
  return (
    <div className="flex flex-col gap-3 wrap-anywhere">
      <div>
        <p className="text-2xl font-bold">{figuresText(record)}</p>
        <p>
          {signature
            ? t('Signed by {{name}}, {{time}}', {
                name: signature.by,
                time: formatMoment(signature.at, timeZone, date),
              })
            : t('Not signed yet')}
        </p>
        {signature?.note && <p>{signature.note}</p>}
      </div>
      <SheetTable label={t('Pupils')}>
        <thead>
          <tr>
            {[t('Pupils'), ...heads].map((head) => (
              <th key={head} scope="col" className="whitespace-nowrap">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CLOSING_STANDINGS.filter((each) => columns.some(({ counts }) => counts[each])).map(
            (standing) => (
              <tr key={standing}>
                <th scope="row">{STANDING_LABEL[standing]}</th>
                {columns.map(({ counts }, index) => (
                  <td key={index} className="whitespace-nowrap">
                    {numeral(counts[standing] ?? 0)}
                  </td>
                ))}
              </tr>
            ),
          )}
        </tbody>
      </SheetTable>
      {NOT_HANDED_OVER.map((standing) => {
        const own = pupils.filter((pupil) => pupil.standing === standing);
        const names =
          standing === 'no-roll'
            ? [...new Set((signature ? own : rollsNotTaken).map(({ className }) => className))]
            : own.map(({ name, className }) => `${name} (${className})`);
        return (
          names.length > 0 && (
            <div key={standing} className="text-sm">
              <h3 className="break-after-avoid text-base font-bold">{STANDING_LABEL[standing]}</h3>
              <p>{names.join(', ')}</p>
            </div>
          )
        );
      })}
      {signature && <Later signature={signature} date={date} timeZone={timeZone} />}
      <Signatures labels={[t('Date'), t('Principal')]} />
    </div>
  );
}
