import { NextIntlClientProvider } from 'next-intl';
import { getLocale } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { DisplayProvider } from '@/components/shell/display/provider';
import { displayFromCookie } from '@/components/shell/display/settings';
import { Toaster } from '@/components/ui/toaster';
import { WithMessages } from '@/components/ui/wording/with-messages';
import { BASE_PATH } from '@/lib/domain/wire';
import { DISPLAY_COOKIE } from '@/lib/web/browser-cookies';
import { readFlash } from '@/lib/web/flash';
import { NONCE_HEADER } from '@/lib/web/security-headers';
import { DocumentStyles } from './document-styles';

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const display = displayFromCookie((await cookies()).get(DISPLAY_COOKIE)?.value);
  const nonce = (await headers()).get(NONCE_HEADER) ?? '';
  return (
    <html lang={await getLocale()}>
      <head>
        <meta name="robots" content="noindex, nofollow" />
        <meta name="format-detection" content="telephone=no" />
        <link rel="icon" href={`${BASE_PATH}/icon.svg`} />
      </head>
      <body>
        <DocumentStyles nonce={nonce} />
        <NextIntlClientProvider messages={{}}>
          <WithMessages namespaces={['common', 'ui', 'errors', 'failurePage']}>
            <DisplayProvider saved={display} nonce={nonce}>
              {children}
              <Toaster first={await readFlash()} />
            </DisplayProvider>
          </WithMessages>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
