import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { ButtonLink } from '../../../components/button';
import { Select } from '../../../components/choices';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page, PageTitle } from '../../../components/page';
import { REGISTER_PATH } from '../../../lib/paths';
import { PinAddress } from '../../../lib/pin-address';
import { formatClock } from '../../../lib/time';
import { useSchoolOrKept } from '../../attendance/registers/queries';
import { rollPath } from './paths';
import { currentRoll, dueRolls, type Roll, useRollList, useRolls } from './queries';
import { RollSheet } from './roll-sheet';

const FAILURE = t('The roll could not be loaded');

export default function RollPage(): ReactElement {
  return (
    <Loaded query={useSchoolOrKept()} failure={FAILURE} rows={8}>
      {(school) => <Rolls school={school} />}
    </Loaded>
  );
}

function Rolls({ school }: { school: SchoolView }): ReactElement {
  const [search] = useSearchParams();

  // A class that was asked for never gives way to another, whose roll would be taken by mistake.
  function show(rolls: Roll[]): ReactElement {
    const classId = search.get('class') ?? (dueRolls(rolls)[0] ?? rolls[0])?.classId;
    const own = rolls.filter((each) => each.classId === classId);
    const asked = search.get('rollCall');
    const roll = asked ? own.find(({ rollCallId }) => rollCallId === asked) : currentRoll(own);
    if (!roll) return <NoRoll />;
    return (
      <>
        {!(asked && search.has('class')) && <PinAddress to={rollPath(roll)} />}
        <Heading roll={roll} rolls={rolls} />
        <ClassRoll key={`${rollPath(roll)} ${school.today}`} roll={roll} school={school} />
      </>
    );
  }

  return (
    <Loaded query={useRolls(school)} failure={FAILURE} rows={8}>
      {show}
    </Loaded>
  );
}

function Heading({ roll, rolls }: { roll: Roll; rolls: Roll[] }): ReactElement {
  const navigate = useNavigate();
  const ofClass = (classId: string): Roll[] => rolls.filter((each) => each.classId === classId);
  const classes = new Map(rolls.map(({ classId, className }) => [classId, className]));
  function go(classId: string, rollCallId: string): void {
    const own = ofClass(classId);
    const next = own.find((each) => each.rollCallId === rollCallId) ?? currentRoll(own);
    if (next) void navigate(rollPath(next));
  }
  return (
    <div className="mb-2 flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 max-md:-mt-1.5 md:mb-5">
      <PageTitle>{t('Roll call')}</PageTitle>
      <div className="flex flex-1 items-center gap-2.5">
        <h1 className="text-xl font-bold md:text-3xl">{t('Roll call')}</h1>
        <Badge tone={roll.state === 'late' ? 'warn' : 'brand'}>{formatClock(roll.time)}</Badge>
      </div>
      <div className="grid grid-cols-[2fr_3fr] gap-2 *:min-w-0 max-sm:w-full sm:flex">
        <Select
          aria-label={t('Class')}
          className="font-semibold sm:w-44"
          choices={[...classes].map(([value, label]) => ({ value, label }))}
          value={roll.classId}
          onChange={(classId) => go(classId, roll.rollCallId)}
        />
        <Select
          aria-label={t('Roll call')}
          className="font-semibold sm:w-56"
          choices={ofClass(roll.classId).map(({ rollCallId, name, taken }) => ({
            value: rollCallId,
            label: taken ? t('{{title}} · taken', { title: name }) : name,
          }))}
          value={roll.rollCallId}
          onChange={(rollCallId) => go(roll.classId, rollCallId)}
        />
      </div>
    </div>
  );
}

function ClassRoll({ roll, school }: { roll: Roll; school: SchoolView }): ReactElement {
  const list = useRollList(roll.classId, school);
  return (
    <Loaded query={list} failure={FAILURE} rows={8}>
      {(rows) => <RollSheet roll={roll} rows={rows} school={school} isKept={list.isKept} />}
    </Loaded>
  );
}

function NoRoll(): ReactElement {
  return (
    <Page title={t('Roll call')}>
      <EmptyState
        icon={ListChecks}
        title={t('You have no such roll to take today')}
        action={<ButtonLink to={REGISTER_PATH}>{t('Attendance')}</ButtonLink>}
      >
        {t('The head or the office sets up roll calls, from the Calendar.')}
      </EmptyState>
    </Page>
  );
}
