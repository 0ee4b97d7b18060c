export type Verdict = 'ok' | 'FAILED' | 'met' | 'MISSED' | '';

export interface Line {
  verdict: Verdict;
  name: string;
  value: string;
}

/** Printed as it is gathered. A check must hold on any machine; a target depends on the machine. */
export class Report {
  readonly sections: { title: string; lines: Line[] }[] = [];
  lastLine?: string;

  section(title: string): void {
    this.sections.push({ title, lines: [] });
    console.log(`\n${title}`);
  }

  check(name: string, holds: boolean, value: string): void {
    this.add({ verdict: holds ? 'ok' : 'FAILED', name, value });
  }

  target(name: string, isMet: boolean, value: string): void {
    this.add({ verdict: isMet ? 'met' : 'MISSED', name, value });
  }

  figure(name: string, value: string): void {
    this.add({ verdict: '', name, value });
  }

  count(verdict: Verdict): number {
    return this.sections.flatMap(({ lines }) => lines).filter((line) => line.verdict === verdict)
      .length;
  }

  private add(line: Line): void {
    this.sections.at(-1)?.lines.push(line);
    console.log(`  ${line.verdict.padEnd(7)}${line.name.padEnd(48)} ${line.value}`);
  }
}
