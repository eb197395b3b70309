'use client';

import Box from '@mui/material/Box';
import useMediaQuery from '@mui/material/useMediaQuery';
import { useTranslations } from 'next-intl';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { PHONE } from '@/components/ui/screens';
import { TabStrip } from '@/components/ui/tab-strip';
import type { SignInOptions } from '@/lib/contract/session';
import { toQuery } from '@/lib/domain/route';
import type { CompanyProvider } from '@/lib/domain/sign-on';
import { BASE_PATH } from '@/lib/domain/wire';
import { PasswordForm } from './password-form';
import { SignOnButtons } from './sign-on-buttons';
import { WechatPane } from './wechat-pane';

const TABS = ['weixin', 'phone'] as const;

interface SignInTabsProps {
  options: SignInOptions;
  /** The page that was asked for. */
  next: string;
  /** `next` is the page that lies under the dialog. */
  inPlace?: boolean;
  /** The tab that the address names. */
  tab?: string;
  /** The server's guess, which holds before script arrives. */
  onPhone?: boolean;
  /** The chat app whose own browser this is. */
  inApp?: CompanyProvider;
}

export function SignInTabs({ options, next, inPlace, tab, onPhone, inApp }: SignInTabsProps): ReactNode {
  const t = useTranslations('signIn');
  const [chosen, choose] = useState(TABS.find((name) => name === tab));
  // A phone cannot scan its own screen.
  const isPhone = useMediaQuery(PHONE) || onPhone;
  const current = chosen ?? (options.wechat && !isPhone ? 'weixin' : 'phone');
  return (
    <>
      <SignOnButtons
        providers={options.signOn.filter(({ provider }) => !isPhone || provider === inApp || provider === 'oidc')}
        {...{ next, inApp }}
      />
      <TabStrip role="tablist" onKeyDown={moveByArrow}>
        {TABS.map((name) => (
          <a
            key={name}
            role="tab"
            aria-selected={name === current}
            href={`${BASE_PATH}/login${toQuery({ redirect: next, tab: name })}`}
            onClick={(event) => {
              event.preventDefault();
              choose(name);
            }}
          >
            {t(`tabs.${name}`)}
          </a>
        ))}
      </TabStrip>
      <Box role="tabpanel" sx={{ pt: 2.5 }}>
        {current === 'weixin' && <WechatPane isSetUp={options.wechat} next={next} />}
        <div hidden={current !== 'phone'}>
          <PasswordForm next={inPlace ? undefined : next} />
          <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, mt: 2, color: 'text.secondary' }}>
            {options.sms ? <Link href="/resetPassword">{t('resetPassword')}</Link> : <span>{t('forgot')}</span>}
            {options.registration && <Link href="/register">{t('register')}</Link>}
          </Box>
        </div>
      </Box>
    </>
  );
}

function moveByArrow({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const tab = currentTarget.querySelectorAll('a')[['ArrowLeft', 'ArrowRight'].indexOf(key)];
  tab?.focus();
  tab?.click();
}
