import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Amount } from '@/components/ui/amount';
import { CompanyLink } from '@/components/ui/company-link';
import { SampleTag } from '@/components/ui/notice/tags';
import type { Translate } from '@/components/ui/page/define-page';
import type { Forecast } from '@/lib/contract/forecasts';
import { forecastAddress } from '@/lib/domain/forecasts';
import { headOf } from './heads';
import { Section, type Entry } from './section';

function entryOf({ id, name, buyer, buyerId, region, amount, grounds, sample }: Forecast, t: Translate): Entry {
  return {
    title: name,
    href: forecastAddress({ id, kind: grounds.kind }),
    details: [
      sample && <SampleTag />,
      buyer && <CompanyLink name={buyer} id={buyerId ?? undefined} region={region} />,
      amount !== null && <Amount fen={amount} />,
      grounds.kind === 'intention' && grounds.expectedMonth && t('home.expected', { month: grounds.expectedMonth }),
      grounds.kind === 'contract' && t(grounds.estimated ? 'home.endsAbout' : 'home.ends', { day: grounds.endsOn }),
    ],
  };
}

interface ForecastsProps {
  name: 'intentions' | 'contracts';
  query: object;
}

export async function Forecasts({ name, query }: ForecastsProps): Promise<ReactNode> {
  const [t, { reply, href }] = await Promise.all([getTranslations(), headOf('forecasts', query)]);
  return (
    <Section title={t(`home.sections.${name}.title`)} href={href} reply={reply} entryOf={(row) => entryOf(row, t)} />
  );
}
