import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { headingFields } from '@/components/ui/notice/heading-fields';
import type { NoticeDetail } from '@/lib/contract/notices';

export function EditHeading({ notice }: { notice: NoticeDetail }): ReactNode {
  const t = useTranslations('imports.heading');
  return (
    <div className="no-print">
      <Form
        route="POST /workbenches/import/editNotice"
        values={{ noticeId: notice.id }}
        fields={headingFields(notice, { title: t('title'), publishedAt: t('day') })}
        dialog={{ opener: t('edit'), title: t('edit'), text: t('holds') }}
        button={{ size: 'small', variant: 'text' }}
        submit={t('save')}
        done={t('saved')}
      />
    </div>
  );
}
