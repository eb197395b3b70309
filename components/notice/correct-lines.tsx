import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { linesField } from '@/components/ui/form/lines-field';
import type { NoticeDetail } from '@/lib/contract/notices';
import { ALL_LINES } from '@/lib/domain/market';

export async function CorrectLines({ notice }: { notice: NoticeDetail }): Promise<ReactNode> {
  const t = await getTranslations();
  const { options = [] } = await linesField(t);
  const [main = ALL_LINES, ...others] = notice.productLines.map(({ keyCode }) => keyCode);
  const automatic = notice.linesCorrected ? [{ value: '', label: t('market.correct.automatic') }] : [];
  return (
    <Form
      key={[main, others, notice.linesCorrected].join()}
      route="POST /workbenches/correction/productLines"
      values={{ noticeId: notice.id }}
      fields={[
        {
          ...{ name: 'keyCode', kind: 'select', label: t('market.correct.main'), value: main },
          options: [...automatic, { value: ALL_LINES, label: t('market.notIct') }, ...options],
        },
        { name: 'otherKeyCodes', kind: 'checkboxes', label: t('market.correct.others'), value: others, options },
      ]}
      dialog={{ opener: t('market.correct.opener'), title: t('market.correct.opener'), text: t('market.correct.text') }}
      button={{ size: 'small', variant: 'text' }}
      submit={t('words.save')}
      done={t('market.correct.done')}
    />
  );
}
