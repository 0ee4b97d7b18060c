import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table sighting
  drop constraint sighting_kind_check,
  add check (kind in ('boarded', 'seen', 'not-seen', 'released', 'gate-in', 'gate-out', 'void')),
  drop constraint sighting_source_check,
  add check (source in ('staff', 'roll', 'report', 'gate', 'guardian', 'muster', 'drill',
    'bus', 'trip', 'trip-return', 'aboard', 'stop', 'closing', 'arrival')),
  add run_id uuid,
  add trip_id uuid,
  add foreign key (school_id, run_id) references bus_run (school_id, id),
  add foreign key (school_id, trip_id) references trip (school_id, id);
create index on sighting (run_id) where run_id is not null;
create index on sighting (trip_id) where trip_id is not null;
create index on sighting (school_id, date, observed_at) where source in ('gate', 'bus');
`;

export class Handovers extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
