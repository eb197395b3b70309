import { useTranslations } from 'next-intl';
import { useEffect, useMemo } from 'react';
import { companyAddress } from '@/lib/domain/company-addresses';
import { toQuery } from '@/lib/domain/route';
import { useCall } from '@/lib/web/use-call';
import { MOST_OF_A_GROUP, type SearchScope, type Suggestion } from './suggestion';

export interface Found {
  suggestions: Suggestion[];
  isLoading: boolean;
}

interface LookupProps {
  keyword: string;
  scope: SearchScope;
  onFound(found: Found): void;
}

/** Notices and companies. Replies are kept by their words, so a late one cannot take a newer one's place. */
export default function Lookup({ keyword, scope, onFound }: LookupProps): null {
  const t = useTranslations('shell.search');
  const input = { keyword, pageSize: MOST_OF_A_GROUP };
  const options = { shouldRetryOnError: false, revalidateOnFocus: false };
  const notices = useCall('POST /workbenches/straw/subject/search', keyword && scope.notices ? input : null, options);
  const companies = useCall('GET /workbenches/companyRecord/page', keyword && scope.companies ? input : null, options);
  const suggestions: Suggestion[] = useMemo(
    () => [
      ...(notices.data?.rows ?? []).map(({ id, title, publishedAt }): Suggestion => {
        return {
          group: 'notices',
          title,
          note: publishedAt.slice(0, 10),
          path: `/bidsDetails/${id}${toQuery({ keyword })}`,
        };
      }),
      ...(companies.data?.rows ?? []).map(({ id, name, notices: count }): Suggestion => {
        return {
          group: 'companies',
          title: name,
          note: t('noticeCount', { count }),
          path: companyAddress({ id, name }),
        };
      }),
    ],
    [notices.data, companies.data, keyword, t],
  );
  const isLoading = notices.isLoading || companies.isLoading;
  useEffect(() => onFound({ suggestions, isLoading }), [suggestions, isLoading, onFound]);
  return null;
}
