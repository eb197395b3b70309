import type { ReactNode } from 'react';
import { WithMessages } from '@/components/ui/wording/with-messages';
import type { UserInfo } from '@/lib/contract/session';
import { DialogHost } from './dialog-host';

/** The login dialog, which the `signInWanted` event opens, and the forced change of password. */
export function AccountDialogs({ user }: { user: UserInfo | null }): ReactNode {
  const mustChangePassword = user?.companyUser.mustChangePassword ?? false;
  const host = <DialogHost mustChangePassword={mustChangePassword} />;
  return mustChangePassword ? <WithMessages namespaces={['signIn', 'password']}>{host}</WithMessages> : host;
}
