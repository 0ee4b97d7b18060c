import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Collectors, CollectorView } from '#contracts/school/collectors';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { MOST_COLLECTORS } from '#domain/school/custody';
import { Badge } from '../../../components/badge';
import { Button, IconButton } from '../../../components/button';
import { standingOf } from '../pupils/standing';
import { CollectorDecision, RemoveCollectorDialog } from './collector-decision';
import { CollectorDialog } from './collector-dialog';
import { Photo } from './photo';
import { PhotoButton } from './photo-button';

interface Props {
  pupil: StudentDetail;
  adults: Collectors;
  viewer: 'office' | 'teacher' | 'parent';
}

/** Guardians, and then everybody else who may collect a pupil or has been proposed. */
export function CollectorList({ pupil, adults, viewer }: Props): ReactElement {
  const { guardians, collectors } = adults;
  const [editing, setEditing] = useState<CollectorView | 'new' | null>(null);
  const [removing, setRemoving] = useState<CollectorView | null>(null);
  const isParent = viewer === 'parent';
  const isFull = collectors.length >= MOST_COLLECTORS;

  const toolsFor = (collector: CollectorView): ReactElement => (
    <div className="-mr-2 flex text-muted max-sm:flex-col">
      <IconButton
        icon={Pencil}
        label={t('Edit {{name}}', { name: collector.name })}
        onClick={() => setEditing(collector)}
      />
      <IconButton
        icon={Trash2}
        label={t('Remove {{name}}', { name: collector.name })}
        onClick={() => setRemoving(collector)}
      />
    </div>
  );
  return (
    <>
      <ul className="divide-y divide-line *:flex *:flex-col *:gap-3 *:py-3 *:first:pt-0 *:last:pb-0">
        {guardians.map(({ id, name: given, photoId, isYou }) => {
          const name = given ?? t('No name given');
          const photo =
            viewer === 'office' || isYou ? (
              <PhotoButton of="contacts" id={id} name={name} photoId={photoId} />
            ) : (
              <Photo id={photoId} name={name} size="md" />
            );
          return (
            <li key={id}>
              <Adult photo={photo} name={name} lines={[isYou ? t('You') : t('Guardian')]} />
            </li>
          );
        })}
        {collectors.map((each) => (
          <li key={each.id}>
            <Adult
              photo={<Photo id={each.photoId} name={each.name} size="md" />}
              name={each.name}
              lines={[each.relation, each.phone]}
              isWaiting={each.status === 'proposed'}
              tools={viewer !== 'teacher' && toolsFor(each)}
            />
            {viewer === 'office' && <CollectorDecision collector={each} pupil={pupil.name} />}
          </li>
        ))}
      </ul>
      {guardians.length + collectors.length === 0 && <p className="text-muted">{t('None yet.')}</p>}
      {viewer !== 'teacher' && isFull && (
        <p className="text-sm text-muted">
          {t('A pupil can have {{most}} collectors. Please remove one first.', {
            most: MOST_COLLECTORS,
          })}
        </p>
      )}
      {viewer !== 'teacher' && !isFull && !standingOf(pupil).hasLeft && (
        <Button
          variant={isParent ? 'primary' : 'secondary'}
          icon={Plus}
          onClick={() => setEditing('new')}
        >
          {isParent ? t('Propose somebody') : t('Add a collector')}
        </Button>
      )}
      {editing && (
        <CollectorDialog
          pupil={pupil}
          collector={editing === 'new' ? undefined : editing}
          isParent={isParent}
          onClose={() => setEditing(null)}
        />
      )}
      {removing && (
        <RemoveCollectorDialog
          collector={removing}
          pupil={pupil.name}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}

interface AdultProps {
  photo: ReactNode;
  name: string;
  lines: (string | null)[];
  isWaiting?: boolean;
  tools?: ReactNode;
}

function Adult({ photo, name, lines, isWaiting, tools }: AdultProps): ReactElement {
  return (
    <div className="flex items-center gap-3">
      {photo}
      <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
        <p className="font-bold">{name}</p>
        <p className="text-sm text-muted">{lines.filter(Boolean).join(' · ')}</p>
        {isWaiting && <Badge tone="warn">{t('Not approved yet')}</Badge>}
      </div>
      {tools}
    </div>
  );
}
