import type { Call, Listener } from '../../k6/protocol.js';
import { idOf, type Person, PUPILS_A_CLASS, range, tokenOf } from '../seed/people.js';

export interface Mark {
  studentId: string;
  date: string;
  side: 'parent' | 'school';
  status: 'present' | 'absent';
}

/** A call with the marks that its 200 promises. A read has none. */
export interface PlannedCall extends Call {
  marks: Mark[];
}

export interface Plan {
  seconds: number;
  /** In order of time. */
  calls: PlannedCall[];
  listeners: Listener[];
  /** The pupils whose two marks disagree, each with the kind of issue that this makes. */
  atOdds: Map<string, 'missing' | 'mismatch'>;
}

type Untimed = Omit<PlannedCall, 'at'>;

/** What the seeded people ask of the API on one day. */
export class Calls {
  constructor(
    private readonly jwtSecret: string,
    private readonly date: string,
    /** Its number, if it has more classes than the others. */
    private readonly lastSchool?: number,
  ) {}

  register(classNo: number, isAbsent: (pupil: number) => boolean): Required<Untimed> {
    const marks = range(PUPILS_A_CLASS, classNo * PUPILS_A_CLASS).map((pupil) =>
      this.mark(pupil, 'school', isAbsent(pupil)),
    );
    const body = { marks: marks.map(({ studentId, status }) => ({ studentId, status })) };
    return { ...this.registerRead(classNo), method: 'PUT', body: JSON.stringify(body), marks };
  }

  parentMark(pupil: number, isAbsent: boolean): Untimed {
    const mark = this.mark(pupil, 'parent', isAbsent);
    return {
      ...this.get('parent', pupil, `/students/${mark.studentId}/attendance/${this.date}`),
      method: 'PUT',
      body: JSON.stringify({ status: mark.status }),
      marks: [mark],
    };
  }

  registerRead(classNo: number): Untimed {
    return this.get(
      'teacher',
      classNo,
      `/classes/${idOf('class', classNo)}/registers/${this.date}`,
    );
  }

  parentDashboard(pupil: number): Untimed[] {
    const attendance = `/students/${idOf('pupil', pupil)}/attendance`;
    return ['/children', attendance, `${attendance}/${this.date}`].map((path) =>
      this.get('parent', pupil, path),
    );
  }

  officeDashboard(school: number): Untimed[] {
    return ['/monitoring', '/issues?active=true'].map((path) => this.get('office', school, path));
  }

  whereabouts(pupil: number): Untimed {
    return this.get('parent', pupil, `/students/${idOf('pupil', pupil)}/whereabouts`);
  }

  picture(school: number): Untimed {
    return this.get('office', school, '/monitoring/picture');
  }

  listener(person: Person, n: number): Listener {
    const token = tokenOf(this.jwtSecret, person, n, this.lastSchool);
    return person === 'parent' ? { token, pupilId: idOf('pupil', n) } : { token };
  }

  private get(person: Person, n: number, path: string): Untimed {
    return {
      method: 'GET',
      path,
      token: tokenOf(this.jwtSecret, person, n, this.lastSchool),
      marks: [],
    };
  }

  private mark(pupil: number, side: Mark['side'], isAbsent: boolean): Mark {
    const status = isAbsent ? 'absent' : 'present';
    return { studentId: idOf('pupil', pupil), date: this.date, side, status };
  }
}
