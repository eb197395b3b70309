import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Tag, type Tone } from '@/components/ui/tag';
import type { Pursuit } from '@/lib/contract/pursuits';
import type { PursuitStage } from '@/lib/domain/pursuits';

const TONES: Record<PursuitStage, Tone> = {
  watching: 'blue',
  pending: 'orange',
  bid: 'purple',
  submitted: 'cyan',
  won: 'green',
  lost: 'red',
  noBid: 'grey',
  ended: 'grey',
};

export function StageTag({
  pursuit: { stage, proposal },
}: {
  pursuit: Pick<Pursuit, 'stage' | 'proposal'>;
}): ReactNode {
  const t = useTranslations('pursuits');
  return <Tag tone={TONES[stage]}>{t(proposal ? `proposals.${proposal}` : `stages.${stage}`)}</Tag>;
}
