import { definePage } from '@/components/ui/page/define-page';
import { noticeCalls, wholeNotice } from '../whole-notice';

export default definePage(
  '/bidsDetails/{id}',
  ({ params: { id }, query, user }) => wholeNotice({ id, query, user }),
  ({ params: { id }, query }) => [noticeCalls(id, query)],
);
