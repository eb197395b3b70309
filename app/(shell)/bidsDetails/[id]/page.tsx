import { definePage } from '@/components/ui/page/define-page';
import { wholeNotice } from '../whole-notice';

export default definePage('/bidsDetails/{id}', ({ params: { id }, query, user }) => wholeNotice({ id, query, user }));
