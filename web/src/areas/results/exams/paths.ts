import type { ExamStage } from '#contracts/results/exams';

export const MARKS_PATH = '/school-dashboard/marks';

export function examPath(id: string): string {
  return `${MARKS_PATH}/exams/${id}`;
}

export function stagePath(stage: ExamStage): string {
  return `${MARKS_PATH}?stage=${stage}`;
}
