import { MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Direction } from '#domain/school/buses';
import { PupilLine, PupilList } from '../../attendance/pupil-list/pupil-list';
import { Photo } from '../../school/custody/photo';
import type { Line, Stop } from './lines';
import { remarkOf, Standing } from './wording';

interface Props {
  direction: Direction;
  onTap: (line: Line) => void;
  /** Adds a button for the rarer answers. */
  onMore?: (line: Line) => void;
}

export function RiderList(props: Props & { label: string; lines: Line[] }): ReactElement {
  const { label, lines, direction, onTap, onMore } = props;
  return (
    <div className="[&_li>button]:min-h-16 [&_ul]:columns-1 [&_ul]:rounded-none">
      <PupilList label={label}>
        {lines.map((line) => {
          const { name, custody, isSought } = line.pupil;
          const [remark, alert] = remarkOf(line, direction);
          return (
            <PupilLine
              key={line.studentId}
              {...{ name, remark, alert }}
              lead={
                <span className="block *:size-14">
                  <Photo id={custody?.photoId ?? null} name={name} size="sm" />
                </span>
              }
              badge={<Standing line={line} direction={direction} />}
              isAway={isSought}
              onTap={() => onTap(line)}
              more={
                onMore && {
                  label: t('Other answers for {{name}}', { name }),
                  onTap: () => onMore(line),
                }
              }
            />
          );
        })}
      </PupilList>
    </div>
  );
}

function titleOf({ id, name }: Stop): string {
  if (id === 'rest') return t('Did not get on');
  return name ?? (id === 'added' ? t('Not on the list') : t('No stop'));
}

export function StopLists({ stops, ...props }: Props & { stops: Stop[] }): ReactElement[] {
  const hasOnlyRiders = stops[0]?.id === 'none';
  return stops.map((stop) => {
    const title = hasOnlyRiders && stop.id === 'none' ? t('Children') : titleOf(stop);
    return (
      <section key={stop.id}>
        <h2 className="flex items-center gap-1.5 pt-3 pb-1 text-lg leading-tight font-bold">
          {stop.name && <MapPin size={18} className="text-brand-700" />}
          <span className="min-w-0">{title}</span>
        </h2>
        <RiderList label={title} lines={stop.lines} {...props} />
      </section>
    );
  });
}
