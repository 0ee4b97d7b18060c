import type { ReactElement } from 'react';
import type { WhereaboutsView } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { sightingsThatStand } from '#domain/safety/last-sighting';
import { Section } from '../../../components/page';
import { Timeline } from '../../../components/timeline';

interface Props {
  name: string;
  where: WhereaboutsView;
  timeZone: string;
}

/** The day as a family reads it. A day with only the register has nothing to add to its answer. */
export function Handovers({ name, where, timeZone }: Props): ReactElement | null {
  const { markedInAt: at, date } = where;
  const sightings = sightingsThatStand(where, where.items);
  if (sightings.length === 0) return null;
  const register = at ? [{ at, text: t('The register had {{name}} in school.', { name }) }] : [];
  const entries = [...register, ...sightings].sort((a, b) => a.at.localeCompare(b.at));
  return (
    <Section card title={t('The day so far')}>
      <Timeline entries={entries} timeZone={timeZone} day={date} />
    </Section>
  );
}
