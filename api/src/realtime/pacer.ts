import type { IssueView } from '#contracts/safety/issues';
import type { Update } from '#contracts/safety/updates';
import type { Alert } from '#contracts/messages/notifications';
import type { StaleKey } from '#contracts/stale-keys';

/** A little over a second, so that one event arriving late does not put the next inside its second. */
export const PACE_MS = 1100;
const MOST_ISSUES = 200;

/** One socket's events: the first change goes at once, and later ones merge into the next event. */
export class Pacer {
  private readonly issues = new Map<string, IssueView>();
  private readonly alerts = new Map<string, Alert>();
  private readonly stale = new Set<StaleKey>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly send: (update: Update) => void) {}

  add({ issues = [], alerts = [], stale = [] }: Partial<Update>): void {
    for (const issue of issues) this.issues.set(issue.id, issue);
    for (const alert of alerts) this.alerts.set(alert.id, alert);
    for (const key of stale) this.stale.add(key);
    if (this.issues.size > MOST_ISSUES) this.stale.add('issues');
    if (this.stale.has('issues')) this.issues.clear();
    if (!this.timer) this.flush();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private flush(): void {
    this.timer = undefined;
    if (this.issues.size + this.alerts.size + this.stale.size === 0) return;
    this.send({
      issues: [...this.issues.values()],
      alerts: [...this.alerts.values()],
      stale: [...this.stale],
    });
    this.issues.clear();
    this.alerts.clear();
    this.stale.clear();
    this.timer = setTimeout(() => this.flush(), PACE_MS);
  }
}
