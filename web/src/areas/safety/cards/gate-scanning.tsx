import { ArrowLeft, LogIn, LogOut } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { t } from '#domain/language';
import { findByCard } from '#domain/safety/card';
import { Button } from '../../../components/button';
import { PageTitle, Section } from '../../../components/page';
import type { ScanTone } from '../../../components/scanner/props';
import { Scanner } from '../../../components/scanner/scanner';
import type { Pupil } from '../report/directory';
import { ScanResult } from './scan-result';
import type { Cards } from './use-cards';
import type { Scans, Way } from './use-scans';

/** A phone that is left on "out" must not take the next arrivals for departures. */
const IDLE_MS = 20 * 60_000;

export function ScanButtons({ onChoose }: { onChoose: (way: Way) => void }): ReactElement {
  return (
    <Section card title={t('Scan cards')}>
      <div className="grid grid-cols-2 gap-2 *:px-2">
        <Button variant="secondary" icon={LogIn} onClick={() => onChoose('gate-in')}>
          {t('Coming in')}
        </Button>
        <Button variant="secondary" icon={LogOut} onClick={() => onChoose('gate-out')}>
          {t('Going out')}
        </Button>
      </div>
    </Section>
  );
}

interface Props extends Cards, Scans {
  way: Way;
  /** The pupils who have a barred adult. */
  watched: string[];
  /** Finds a pupil who has no card with them. */
  finder: (onChoose: (pupil: Pupil) => void) => ReactNode;
  onOpen: (pupil: Pupil) => void;
  onClose: () => void;
}

export function GateScanning(props: Props): ReactElement {
  const { way, holders, missing, watched, scans, onOpen, onClose } = props;
  const [last] = scans;
  const close = useEffectEvent(onClose);
  useEffect(() => {
    // By the clock, since a sleeping phone stops its timers.
    const until = Date.now() + IDLE_MS;
    const timer = setInterval(() => Date.now() > until && close(), 500);
    return () => clearInterval(timer);
  }, [last]);

  function pass(pupil: Pupil): ScanTone {
    const isMissing = missing.includes(pupil.id);
    const isHeld = way === 'gate-out' && (isMissing || watched.includes(pupil.id));
    (isHeld ? props.hold : props.record)(pupil, way);
    return isHeld || isMissing ? 'danger' : 'good';
  }
  function read(text: string): ScanTone {
    const found = findByCard(holders, text);
    return typeof found === 'string' ? props.reject(found) : pass(found);
  }

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="mx-auto flex max-w-lg flex-col gap-3">
      <PageTitle>{t('Gate')}</PageTitle>
      <div>
        <button
          type="button"
          className="link -mt-3 inline-flex min-h-11 items-center gap-1.5"
          onClick={onClose}
        >
          <ArrowLeft size={16} /> {t('Back to the gate')}
        </button>
        <h1 ref={heading} tabIndex={-1} className="text-2xl leading-tight font-bold outline-none">
          {way === 'gate-in' ? t('Coming in') : t('Going out')}
        </h1>
        {way === 'gate-out' && (
          <p className="leading-snug text-muted">
            {t('A scan only notes who went out. It is no permission to leave.')}
          </p>
        )}
      </div>
      <Scanner isShort instead={t('Find the pupil by name instead.')} onScan={read} />
      {last && (
        <ScanResult
          scan={last}
          isMissing={missing.includes(last.pupil?.id ?? '')}
          onOpen={onOpen}
          onRecord={props.record}
        />
      )}
      {props.finder((pupil) => {
        pass(pupil);
        scrollTo(0, 0);
      })}
    </div>
  );
}
