import { getRequestConfig } from 'next-intl/server';
import { withLabels } from '@/lib/domain/dictionaries';
import type { Locale } from '@/lib/domain/locales';
import { messages, type Messages } from '@/messages';
import { visitorLocale } from './api-transport';
import { getDictionaries } from './dictionaries';
import { getViewer } from './viewer';

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}

/** The language is the user's setting, never the address's or the browser's. */
export default getRequestConfig(async () => {
  const [{ user }, dictionaries] = await Promise.all([getViewer(), getDictionaries()]);
  const locale = user?.locale ?? (await visitorLocale());
  return { locale, messages: withLabels(messages[locale], dictionaries), timeZone: 'Asia/Shanghai' };
});
