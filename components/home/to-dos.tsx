import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { formatMinute } from '@/lib/domain/time';
import { headOf } from './heads';
import { Section } from './section';

export async function ToDos({ query }: { query: object }): Promise<ReactNode> {
  const [t, { reply, href }] = await Promise.all([getTranslations('home.sections.todos'), headOf('inbox', query)]);
  return (
    <Section
      title={t('title')}
      href={href}
      reply={reply}
      entryOf={({ title, body, link, createdAt }) => ({
        title,
        href: link ?? href,
        details: [body, formatMinute(createdAt)],
      })}
    />
  );
}
