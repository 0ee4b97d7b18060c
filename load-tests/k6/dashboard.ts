import { WebSocket } from 'k6/experimental/websockets';
import http from 'k6/http';
import { setTimeout } from 'k6/timers';
import { as, write } from './common.ts';
import type { Listener, ScheduleSettings, Shown } from './protocol.ts';

interface Issue {
  studentId: string;
  kind: string;
  active: boolean;
}

/** An open page. Like the web app, it reconnects, and fetches its issues when they may be stale. */
export class Dashboard {
  private attempts = 0;
  private fetching = false;
  private changes = 0;

  constructor(
    private readonly urls: Pick<ScheduleSettings, 'apiUrl' | 'socketUrl'>,
    private readonly socket: number,
    private readonly listener: Listener,
  ) {}

  connect(): void {
    const origin = this.urls.socketUrl.replace(/^http/, 'ws');
    const ws = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`);
    let [isUp, isOver] = [false, false];

    ws.onmessage = (event) => {
      if (typeof event?.data !== 'string') return;
      // The time at which k6 read the frame, which may be well before this script gets to it.
      const { data: packet, timestamp: at } = event;
      if (packet.startsWith('0')) ws.send(`40${JSON.stringify({ token: this.listener.token })}`);
      else if (packet === '2') ws.send('3');
      else if (packet.startsWith('42')) this.hear(packet.slice(2), at);
      else if (packet.startsWith('40')) {
        [isUp, this.attempts] = [true, 0];
        write({ type: 'up', socket: this.socket, at });
        this.refetch();
      } else ws.close();
    };
    ws.onerror = ws.onclose = () => {
      if (isOver) return;
      isOver = true;
      if (isUp) write({ type: 'down', socket: this.socket, at: Date.now() });
      // socket.io's own back-off.
      const wait = Math.min(1000 * 2 ** this.attempts++ * (0.5 + Math.random()), 5000);
      setTimeout(() => this.connect(), wait);
    };
  }

  private hear(json: string, at: number): void {
    const [, { issues, stale }] = JSON.parse(json) as [
      string,
      { issues: Issue[]; stale: string[] },
    ];
    const shown = this.shownBy(issues);
    write({ type: 'update', socket: this.socket, at, shown });
    if (shown !== undefined) this.changes += 1;
    if (stale.includes('*') || stale.includes('issues')) this.refetch();
  }

  private refetch(): void {
    this.changes += 1;
    if (!this.fetching) void this.fetch();
  }

  private async fetch(): Promise<void> {
    this.fetching = true;
    const { changes } = this;
    const reply = await http.asyncRequest('GET', `${this.urls.apiUrl}/api/v1/issues`, null, {
      ...as(this.listener.token),
      responseType: 'text',
    });
    if (reply.status === 200 && changes === this.changes) {
      const { items } = JSON.parse(reply.body) as { items: Issue[] };
      const shown = this.shownBy(items) ?? null;
      write({ type: 'fetched', socket: this.socket, at: Date.now(), shown });
      this.fetching = false;
    } else {
      setTimeout(() => void this.fetch(), reply.status === 200 ? 0 : 1000);
    }
  }

  private shownBy(issues: Issue[]): Shown | undefined {
    const issue = issues.find(({ studentId }) => studentId === this.listener.pupilId);
    return issue && (issue.active ? issue.kind : null);
  }
}
