/**
 * What the manual promises about one child's day, written from the manual. It imports nothing of
 * the product, and learns only what people did and which marks are stored. Time is in minutes.
 */
export type Guardian = 'mother' | 'father';
export type Person = Guardian | 'aunt' | 'teacher' | 'office' | 'head';
export type Ladder = { minute: number; to: string[] }[];
export type Channel = 'mail' | 'sms';
type Marks = { parent: string | null; school: string | null };

const PEOPLE: Record<string, Person[]> = {
  guardians: ['mother', 'father'],
  emergency: ['aunt'],
  teacher: ['teacher'],
  office: ['office'],
  head: ['head'],
  'call-list': [],
};
export const FAMILY: Person[] = ['mother', 'father', 'aunt'];

const isExpected = ({ parent }: Marks) => parent === 'present' || parent === 'half-day';
const saysMissing = (marks: Marks) =>
  isExpected(marks) && (marks.school === 'absent' || marks.school === 'leave');

/** Staff who have just been told of three or more pupils may wait 30 seconds for the next summary. */
export const isResting = (who: Person, toldThisMinute: number) =>
  !FAMILY.includes(who) && toldThisMinute >= 3;

/** What one channel has told people of the child, and what it has owed them since which minute. */
class Ledger {
  /** Who has had an alert in this search. */
  told = new Set<Person>();
  alerts = new Map<Person, number>();
  allClears = new Map<Person, number>();

  oweAlerts(people: Person[], now: number) {
    for (const who of people) if (!this.alerts.has(who)) this.alerts.set(who, now);
  }

  endSearch(now: number) {
    for (const who of [...this.told, ...this.allClears.keys()]) this.allClears.set(who, now);
    this.told.clear();
    this.alerts.clear();
  }
}

export class Oracle {
  marks: Marks = { parent: null, school: null };
  /** The minute at which the search began, while there is one. */
  since: number | null = null;
  readonly ledgers = { mail: new Ledger(), sms: new Ledger() };
  private left = new Set<Guardian>();
  private assured = new Set<Guardian>();
  private flags = { family: false, school: false };
  private contradicted = false;

  get missing() {
    return this.since !== null;
  }

  get disputed() {
    return this.missing && this.assured.size > 0 && this.isAnyoneWorried();
  }

  /** Only the mother has an account, so a parent's mark that was no reply is hers. */
  marked(marks: Marks, now: number) {
    const before = this.marks;
    this.marks = marks;
    if (before.parent === marks.parent && before.school === marks.school) return;
    if (marks.parent !== before.parent && isExpected(marks)) this.raise('mother');
    if (!this.missing) {
      if (saysMissing(marks)) this.begin(now);
      if (!isExpected(marks)) this.left.clear();
    } else if (['present', 'late', 'on-duty', 'half-day'].includes(marks.school)) this.since = null;
  }

  /** Her "present" changes no mark if the father has said so already, but it is her word too. */
  motherMarks(status: string) {
    if (status === 'present' && this.marks.parent === 'present') this.left.add('mother');
    const isRepeat = status === this.marks.parent && isExpected(this.marks);
    if (!isRepeat || !this.missing || !this.assured.has('mother')) return;
    this.raise('mother');
    this.flags = { family: false, school: false };
  }

  answered(who: Guardian | 'school', answer: string, marks: Marks, now: number) {
    if (who === 'school') return this.marked(marks, now);
    this.marks = marks;
    if (answer === 'left-for-school') {
      this.raise(who);
      this.flags.family = false;
      if (!this.missing && saysMissing(marks)) this.begin(now);
    } else if (!this.missing || this.assure(who)) {
      this.since = null;
      this.left.clear();
      this.assured.clear();
    }
  }

  resolved(who: Guardian | 'school', on: boolean, now: number) {
    const side = who === 'school' ? 'school' : 'family';
    if (!this.missing) {
      if (on || !saysMissing(this.marks)) return;
      this.begin(now);
      this.flags = { family: side !== 'family', school: side !== 'school' };
      return;
    }
    if (who === 'school') {
      if (on && this.disputed) this.flags.family = true;
    } else if (this.flags.family === on && !this.disputed) return;
    else if (!on) this.assured.delete(who);
    else if (!this.assure(who)) return;
    this.flags[side] = on;
    if (this.flags.family && this.flags.school) this.since = null;
  }

  /** Whom the ladder has reached by now, counting only the steps that fell due after `after`. */
  due(ladder: Ladder, now: number, after = -Infinity): Person[] {
    if (this.since === null) return [];
    const again = { minute: ladder.at(-1).minute + 30, to: ['office', 'head'] };
    return [...ladder, again]
      .filter(({ minute }) => minute <= now - this.since && minute > after - this.since)
      .flatMap(({ to }) => to.flatMap((audience) => PEOPLE[audience]));
  }

  /** A contradiction is also told to the office, whatever the ladder says. */
  mayHear(ladder: Ladder, now: number): Person[] {
    return [...this.due(ladder, now), ...(this.contradicted ? (['office'] as const) : [])];
  }

  private begin(now: number) {
    this.since = now;
    this.flags = { family: false, school: false };
    this.assured.clear();
    this.contradicted = false;
  }

  private raise(who: Guardian) {
    this.left.add(who);
    this.assured.clear();
  }

  /** Whether that settles it for the family. */
  private assure(who: Guardian) {
    this.assured.add(who);
    if (!this.isAnyoneWorried()) return true;
    this.flags = { family: false, school: false };
    this.contradicted = true;
    return false;
  }

  private isAnyoneWorried() {
    return [...this.left].some((who) => !this.assured.has(who));
  }
}
