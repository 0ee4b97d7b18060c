import { ROUTES } from '#contracts/routes';
import type { Rig } from '../rig/rig.js';
import { CLASSES_A_SCHOOL, idOf, PUPILS_A_CLASS, range, tokenOf } from '../seed/people.js';
import { Calls } from './calls.js';

const RELOADS_AT_ONCE = 10;
const IMPORTS_AT_ONCE = 20;
/** PostgreSQL may give a prepared statement a generic plan from its sixth call on a connection. */
export const CALLS_A_ROUTE = 8;

export interface Answered {
  what: string;
  status: number;
  ms: number;
}

/** What the head of one very large school asks of the API. It is the last of the seeded schools. */
export class Giant {
  readonly answered: Answered[] = [];
  readonly id: string;
  readonly classes: number[];
  readonly pupils: number[];
  private imports = 0;

  constructor(
    private readonly rig: Rig,
    private readonly schoolNo: number,
    classCount: number,
    readonly today: string,
  ) {
    this.id = idOf('school', schoolNo);
    this.classes = range(classCount, schoolNo * CLASSES_A_SCHOOL);
    this.pupils = this.classes.flatMap((classNo) =>
      range(PUPILS_A_CLASS, classNo * PUPILS_A_CLASS),
    );
  }

  /** Gives how many pupils it met. It stops early once `isOver`. */
  async pageThroughRoster(what: string, isOver: () => boolean = () => false): Promise<number> {
    const met = new Set<string>();
    for (let cursor: string | null = ''; cursor !== null && !isOver();) {
      const page: { items?: { id: string }[]; nextCursor?: string | null } = await this.ask(
        what,
        `/students?limit=500&cursor=${cursor}`,
      );
      for (const { id } of page.items ?? []) met.add(id);
      cursor = page.nextCursor ?? null;
    }
    return met.size;
  }

  async reloadRoster(isOver: () => boolean): Promise<void> {
    await Promise.all(range(RELOADS_AT_ONCE).map(() => this.pageThroughRoster('reload', isOver)));
  }

  /** Each file gives every pupil a new address, so that each import has the whole school to save. */
  async import(): Promise<void> {
    const rows = await this.rig.db.query<{ line: string }>(
      `select concat_ws(',', name, grade, section, roll_no) as line
       from student join enrolment e on e.student_id = student.id join class on class.id = e.class_id
       where student.school_id = $1`,
      [this.id],
    );
    const header = 'Name,Class,Section,Roll No,Address\n';
    const lines = rows.map(({ line }) => line);
    const send = (): Promise<unknown> => {
      const ending = `,${(this.imports += 1)} Test Road\n`;
      const body = new FormData();
      body.set('file', new Blob([header, lines.join(ending), ending]), 'roster.csv');
      return this.ask('import', '/roster/imports', { method: 'POST', body });
    };
    await Promise.all(range(IMPORTS_AT_ONCE).map(send));
  }

  async export(): Promise<void> {
    await this.rig.db.query('update session set reauthenticated_at = now() where id = $1', [
      idOf('head', this.schoolNo),
    ]);
    await Promise.all([
      this.ask('roster export', '/roster/export?format=xlsx'),
      this.ask('school export', '/school/export'),
    ]);
  }

  /** Every child has left home, and every register says absent. The office confirms each hold. */
  async goMissing(): Promise<void> {
    const { db, jwtSecret } = this.rig;
    await db.query(
      `insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
       select school_id, student_id, id, $2, 'parent', 'present', true, now()
       from enrolment where school_id = $1`,
      [this.id, this.today],
    );
    const calls = new Calls(jwtSecret, this.today, this.schoolNo);
    for (const classNo of this.classes) {
      const { path, method, body, token } = calls.register(classNo, () => true);
      await this.ask('register', path, { method, body }, token);
    }
  }

  async confirmHolds(): Promise<void> {
    const holds = await this.rig.db.query<{ id: string }>(
      'select id from hold where school_id = $1 and ends_at > now()',
      [this.id],
    );
    for (const { id } of holds) await this.ask('hold', `/holds/${id}/confirm`, { method: 'POST' });
  }

  /** Each page of JSON that needs no more than a pupil, a class and the day. Gives each one's last call. */
  async readEverything(): Promise<Answered[]> {
    const ids = {
      students: idOf('pupil', this.pupils[0] ?? 0),
      classes: idOf('class', this.classes[0] ?? 0),
    };
    const query = `?q=pupil&month=${this.today.slice(0, 7)}`;
    const last: Answered[] = [];
    for (const [key, contract] of Object.entries(ROUTES)) {
      const path = key
        .replace(/^GET /, '')
        .replace(/(students|classes)\/:id/, (_, kind: keyof typeof ids) => `${kind}/${ids[kind]}`)
        .replace(':date', this.today);
      if (!/^\/[^:]*$/.test(path) || 'downloads' in contract) continue;
      for (let call = 0; call < CALLS_A_ROUTE; call++) await this.ask(key, path + query);
      last.push(...this.answered.slice(-1));
    }
    return last;
  }

  async ask(
    what: string,
    path: string,
    init: RequestInit = {},
    token = tokenOf(this.rig.jwtSecret, 'head', this.schoolNo),
  ): Promise<object> {
    const sentAt = Date.now();
    const type = typeof init.body === 'string' && { 'content-type': 'application/json' };
    const response = await fetch(`${this.rig.apiUrl}/api/v1${path}`, {
      ...init,
      headers: { authorization: `Bearer ${token}`, ...type },
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    const body = (await (isJson ? response.json() : response.arrayBuffer())) as object;
    this.answered.push({ what, status: response.status, ms: Date.now() - sentAt });
    return body;
  }
}
