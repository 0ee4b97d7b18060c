import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- A pupil's one good card. Replacing it forgets the old code.
create table card (
  student_id uuid primary key,
  school_id uuid not null,
  code text not null,
  made_at timestamptz not null,
  unique (school_id, code),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);

-- After a restore a lost card must stay useless, and one printed since the backup must still work.
create function journal_card() returns trigger language plpgsql as $$
begin
  perform public.write_journal('card', public.journal_key(new.student_id),
    jsonb_build_object('code', new.code, 'made_at', new.made_at));
  return null;
end $$;
create trigger journal after insert or update on card for each row execute function journal_card();
`;

export class Cards extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
