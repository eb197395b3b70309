import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TYPE, type NoticeType } from '@/lib/domain/notice-types';
import type { ProjectState } from '@/lib/domain/project-stages';
import { Tag, type Tone } from '../tag';

export const TYPE_TONES: Record<NoticeType, Tone> = {
  [TYPE.prequalification]: 'cyan',
  [TYPE.tender]: 'blue',
  [TYPE.openTender]: 'blue',
  [TYPE.consultation]: 'indigo',
  [TYPE.negotiation]: 'indigo',
  [TYPE.comparison]: 'cyan',
  [TYPE.other]: 'grey',
  [TYPE.result]: 'green',
  [TYPE.candidates]: 'gold',
  [TYPE.award]: 'green',
  [TYPE.termination]: 'red',
  [TYPE.singleSource]: 'magenta',
  [TYPE.singleSourceResult]: 'green',
  [TYPE.amendment]: 'orange',
  [TYPE.correction]: 'orange',
  [TYPE.clarification]: 'orange',
  [TYPE.disclosure]: 'purple',
  [TYPE.intention]: 'purple',
  [TYPE.mall]: 'grey',
  [TYPE.contract]: 'cyan',
};

const STATE_TONES: Record<ProjectState, Tone> = {
  planned: 'purple',
  bidding: 'blue',
  suspended: 'orange',
  closed: 'grey',
  candidates: 'gold',
  awarded: 'green',
  contracted: 'cyan',
  terminated: 'red',
};

export const URGENT_DAYS = 3;

export function TypeTag({ type }: { type: NoticeType }): ReactNode {
  return <Tag tone={TYPE_TONES[type]}>{useTranslations('noticeTypes')(`${type}`)}</Tag>;
}

export function StateTag({ state }: { state: ProjectState }): ReactNode {
  return <Tag tone={STATE_TONES[state]}>{useTranslations('project.states')(state)}</Tag>;
}

export function ClosedToNewcomers(): ReactNode {
  return <Tag tone="orange">{useTranslations('notice')('closedToNewcomers')}</Tag>;
}

export function SampleTag(): ReactNode {
  return <Tag tone="gold">{useTranslations('notice')('sample')}</Tag>;
}

export function ContainsIctTag(): ReactNode {
  const t = useTranslations('market');
  return (
    <span title={t('containsIctHint')}>
      <Tag tone="cyan">{t('containsIct')}</Tag>
    </span>
  );
}

/** `days` is 0 on the last day, and negative once the deadline has passed. */
export function DaysLeft({ days, of }: { days: number; of?: string }): ReactNode {
  const t = useTranslations('notice');
  if (days < 0) return <Tag>{[of, t('closed')].filter(Boolean).join(' ')}</Tag>;
  return (
    <Tag tone={days <= URGENT_DAYS ? 'red' : 'green'}>{[of, t('daysLeft', { days })].filter(Boolean).join(' ')}</Tag>
  );
}
