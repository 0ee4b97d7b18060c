import { Mail } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Checkbox } from '../../../components/checkbox';
import { Section } from '../../../components/page';
import { ConcernRow, type Concerned } from './concern-row';
import { WarnDialog } from './warn-dialog';

const PAGE_SIZE = 50;

interface Props {
  title: string;
  rule: string;
  pupils: Concerned[];
  canWarn: boolean;
}

export function ConcernList({ title, rule, pupils, canWarn }: Props): ReactElement {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [openId, setOpenId] = useState<string | null>(null);
  const [ticked, setTicked] = useState<string[]>([]);
  // Fixed when the dialog opens, so that a live update cannot change who is written to.
  const [warning, setWarning] = useState<Concerned[] | null>(null);
  const shown = pupils.slice(0, limit);
  const chosen = pupils.filter(({ studentId }) => ticked.includes(studentId));
  const tick = (id: string, on: boolean): void =>
    setTicked(on ? [...ticked, id] : ticked.filter((each) => each !== id));

  return (
    <Section title={title} lead={rule}>
      {pupils.length === 0 ? (
        <p className="card px-5 py-7 text-center text-muted">{t('Nobody, as of today.')}</p>
      ) : (
        <div className="card">
          {canWarn && (
            <div className="sticky top-14 z-10 flex items-center justify-between gap-2 rounded-t-2xl border-b border-line bg-white p-2 pl-0 md:top-16">
              <label className="flex min-h-11 cursor-pointer items-center gap-3.5 pl-3.5 leading-tight font-semibold">
                <Checkbox
                  checked={shown.every(({ studentId }) => ticked.includes(studentId))}
                  onChange={(checked) =>
                    setTicked(checked ? shown.map(({ studentId }) => studentId) : [])
                  }
                />
                {t('All shown')}
              </label>
              <Button icon={Mail} disabled={chosen.length === 0} onClick={() => setWarning(chosen)}>
                {t('Warn families ({{chosen}})', { chosen: chosen.length })}
              </Button>
            </div>
          )}
          <ul aria-label={title} className="divide-y divide-line">
            {shown.map((pupil) => (
              <ConcernRow
                key={pupil.studentId}
                pupil={pupil}
                open={pupil.studentId === openId}
                onOpen={(open) => setOpenId(open ? pupil.studentId : null)}
                ticked={ticked.includes(pupil.studentId)}
                onTick={canWarn ? (on) => tick(pupil.studentId, on) : undefined}
              />
            ))}
          </ul>
        </div>
      )}
      {pupils.length > limit && (
        <Button
          variant="secondary"
          className="self-center"
          onClick={() => setLimit(limit + PAGE_SIZE)}
        >
          {t('Show more')}
        </Button>
      )}
      {warning && (
        <WarnDialog
          pupils={warning}
          onClose={(sent) => {
            setWarning(null);
            if (sent) setTicked([]);
          }}
        />
      )}
    </Section>
  );
}
