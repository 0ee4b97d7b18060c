import { ArrowLeft, OctagonX } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { t } from '#domain/language';
import { describeAway, type Word } from '#domain/safety/verdict';
import { Button } from '../../../components/button';
import { CallLink } from '../../../components/call-link';
import { Failure } from '../../../components/failure';
import { Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { PageTitle } from '../../../components/page';
import { useBackToClose } from '../../../components/use-back-to-close';
import { BarredAdults, CollectorChoice } from '../../school/custody/custody-adults';
import { useManagesSchool } from '../../school/settings/queries';
import { CameIn } from './came-in';
import { OfficeActions } from './office-actions';
import { ReleaseButton } from './release-button';
import { TakenAnyway } from './taken-anyway';
import { isUnreachable, type Visit, type Visits } from './use-visit';
import { Faces, Verdict } from './verdict';
import { SteadyButton } from '../../../components/steady-button';
import { ignoreSecondTap } from '../../../components/second-tap';

interface Props extends Visits {
  visit: Visit;
  phone: string | undefined;
  /** Left out while the school does not use passes. */
  today: string | undefined;
}

/** With no answer from the server the word is never Release. */
function verdictOf(props: Props): { word: Word; text: string } | null {
  const { verdict, collector } = props.visit.check;
  if (!isUnreachable(props)) return verdict;
  return collector?.standing === 'barred'
    ? {
        word: 'stop',
        text: t(
          'Keep the child inside. There is no signal, so the head has not been told. Ring now.',
        ),
      }
    : { word: 'ask-office', text: t('There is no signal, so nothing can be checked.') };
}

/** Takes the whole screen while one child is at the gate. */
export function VisitCard(props: Props): ReactElement {
  const { visit, phone, today, isAsking, error, ask, close } = props;
  const { claim, check, isAnswered } = visit;
  const { studentId, name, custody, collector, away } = check;
  const manages = useManagesSchool();
  const verdict = verdictOf(props);
  const isNamed = (claim.code ?? claim.to) !== undefined;
  const isBarred = collector?.standing === 'barred';
  const others = custody.adults.filter(
    ({ id, standing }) => standing === 'barred' && id !== collector?.id,
  );

  const cameIn = !isAsking && !isBarred && <CameIn visit={visit} onDone={close} />;

  useBackToClose(true, close);
  const heading = useRef<HTMLHeadingElement>(null);
  // The word must be in view and be read out, wherever the last tap was.
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [claim]);

  return (
    <div className="mx-auto flex max-w-lg flex-col gap-3" onClickCapture={ignoreSecondTap}>
      <PageTitle>{t('Gate')}</PageTitle>
      <div>
        <h1 ref={heading} tabIndex={-1} className="h-0 overflow-hidden">
          {t('{{name}} at the gate', { name })}
        </h1>
        <button
          type="button"
          className="link -mt-3 -mb-2 inline-flex min-h-11 items-center gap-1.5"
          onClick={close}
        >
          <ArrowLeft size={16} /> {t('Back to the gate')}
        </button>
      </div>
      {verdict && <Verdict {...verdict} />}
      {isAsking && <Skeleton rows={1} />}
      {!isUnreachable(props) && <Failure error={error} />}
      {!verdict && away && (
        <Notice tone={away === 'missing' ? 'danger' : 'neutral'}>{describeAway(away)}</Notice>
      )}
      <Faces check={check} isAlone={claim.to === 'alone'} />
      <BarredAdults
        custody={{ ...custody, adults: others, askOffice: custody.askOffice && !verdict }}
      />
      {verdict?.word === 'release' && (
        <ReleaseButton visit={visit} onStale={() => ask(claim)} onDone={close} />
      )}
      {verdict && verdict.word !== 'release' && !manages && phone && (
        <CallLink phone={phone}>{t('Ring the office')}</CallLink>
      )}
      {isBarred && verdict && <TakenAnyway check={check} adult={collector} onDone={close} />}
      {!isBarred &&
        others.map((adult) => (
          <SteadyButton
            key={adult.id}
            variant="alarm"
            icon={OctagonX}
            onClick={() => ask({ studentId, to: adult.id })}
          >
            {t('{{name}} is at the gate', { name: adult.name ?? t('Guardian') })}
          </SteadyButton>
        ))}
      {away && cameIn}
      {isAnswered && !isNamed && (
        <>
          <CollectorChoice
            custody={custody}
            value={null}
            onChange={(to) => ask({ studentId, to })}
          />
          <Button variant="secondary" onClick={() => ask({ studentId, to: 'other' })}>
            {t('Somebody else')}
          </Button>
        </>
      )}
      {isAnswered &&
        manages &&
        !isBarred &&
        verdict?.word !== 'release' &&
        away !== 'gone-home' && <OfficeActions visit={visit} today={today} onDone={close} />}
      {!away && !isNamed && cameIn}
      {error && isUnreachable(props) && (
        <Button variant="secondary" onClick={() => ask(claim)}>
          {t('Try again')}
        </Button>
      )}
      {isNamed && (
        <SteadyButton variant="quiet" onClick={() => ask({ studentId })}>
          {t('It is a different adult')}
        </SteadyButton>
      )}
    </div>
  );
}
