import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec, Option } from '@/components/ui/form/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { NoticeDetail } from '@/lib/contract/notices';
import { descriptorOf, EVALUATION_METHODS, FACTS, type CorrectableFact } from '@/lib/domain/facts';
import { INDUSTRIES } from '@/lib/domain/industries';
import { NOTICE_TYPES } from '@/lib/domain/notice-types';
import { factText } from './fact-text';

const CHOICES = { type: NOTICE_TYPES, industry: INDUSTRIES, method: EVALUATION_METHODS, yesNo: [true, false] } as const;

export function CorrectFact({ notice, fact }: { notice: NoticeDetail; fact: CorrectableFact }): ReactNode {
  const t = useTranslations();
  const label = t(`notice.fields.${fact}`);
  const title = t('corrections.titleOf', { fact: label });
  return (
    <Form
      route="POST /workbenches/correction/add"
      values={{ noticeId: notice.id, fact }}
      dialog={{ opener: t('corrections.change'), title }}
      button={{ size: 'small', 'aria-label': title }}
      fields={[
        { name: 'value', label, ...controlFor(t, notice, fact) },
        { name: 'note', label: t('corrections.note'), placeholder: t('corrections.noteHint') },
      ]}
      submit={t('corrections.save')}
      done={t('corrections.saved')}
    />
  );
}

function controlFor(t: Translate, notice: NoticeDetail, fact: CorrectableFact): Partial<FieldSpec> {
  const { kind } = FACTS[fact];
  const value = notice[fact];
  if (kind === 'type' || kind === 'industry' || kind === 'method' || kind === 'yesNo') {
    const options = CHOICES[kind].map((each): Option => ({ value: String(each), label: factText(t, fact, each) }));
    return { kind: 'select', value, options: [{ value: '', label: t('notice.unstated') }, ...options] };
  }
  const hint = t(`corrections.hints.${kind}`);
  if (Array.isArray(value)) return { kind: 'textarea', value: value.join('\n'), hint };
  return { ...(descriptorOf(fact).long && { kind: 'textarea' }), value: factText(t, fact, value), hint };
}
