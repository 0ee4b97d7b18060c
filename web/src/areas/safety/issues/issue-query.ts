import type { IssueDetail } from '#contracts/safety/issues';
import { api } from '../../../lib/api';

export function issueQuery(id: string): {
  queryKey: string[];
  queryFn: () => Promise<IssueDetail>;
} {
  return {
    queryKey: ['issues', 'one', id],
    queryFn: () => api('GET /issues/:id', { params: { id } }),
  };
}
