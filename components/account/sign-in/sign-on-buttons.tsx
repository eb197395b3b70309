import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { SignInOptions } from '@/lib/contract/session';
import type { CompanyProvider } from '@/lib/domain/sign-on';
import { signOnAddress } from '@/lib/web/addresses';

interface SignOnButtonsProps {
  providers: SignInOptions['signOn'];
  next: string;
  inApp?: CompanyProvider;
}

export function SignOnButtons({ providers, next, inApp }: SignOnButtonsProps): ReactNode {
  const t = useTranslations('signIn');
  if (providers.length === 0) return null;
  return (
    <Stack sx={{ gap: 1, mb: 2 }}>
      {providers.map(({ provider, name }) => {
        const href = signOnAddress(provider, { redirect: next });
        return (
          <Button
            key={provider}
            variant="outlined"
            color="inherit"
            size="large"
            href={href}
            component="a"
            onClick={({ currentTarget }) => {
              if (location.hash) currentTarget.href = `${href}&anchor=${encodeURIComponent(location.hash)}`;
            }}
          >
            {t(provider === inApp || provider === 'oidc' ? 'signOnWith' : 'scanWith', { name })}
          </Button>
        );
      })}
    </Stack>
  );
}
