import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import { Dropdown } from '@/components/ui/dropdown';
import { Form } from '@/components/ui/form/form';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import type { UserInfo } from '@/lib/contract/session';
import { ellipsis } from '@/lib/domain/ellipsis';
import { BASE_PATH } from '@/lib/domain/wire';
import { HOME, signInAddress } from '@/lib/web/addresses';
import { emit } from '@/lib/web/events';
import { clearLocalData } from '../local-data';
import { useAddress } from '../menu/use-place';

export type ShownUser = Pick<UserInfo, 'id' | 'nickName' | 'headimgUrl'>;

/** `children` are the ways to other applications. */
export function UserMenu({ user, children }: { user: ShownUser; children: ReactNode }): ReactNode {
  const t = useTranslations('shell.user');
  const label = (
    <>
      <span className="avatar">{user.headimgUrl ? <img src={user.headimgUrl} alt="" /> : [...user.nickName][0]}</span>
      <span className="not-phone user-name">{ellipsis(user.nickName, 12)}</span>
    </>
  );
  return (
    <Dropdown label={label} name={t('menu', { name: user.nickName })}>
      <Link href="/account/center">
        <Icon name="User" />
        {t('centre')}
      </Link>
      <Link href="/account/settings/base">
        <Icon name="Setting" />
        {t('settings')}
      </Link>
      {children}
      <hr />
      <div className="sign-out" onSubmitCapture={clearLocalData}>
        <Form
          route="GET /workbenches/logout"
          dialog={{ opener: t('signOut'), title: t('signOutTitle'), text: t('signOutText') }}
          button={{ color: 'inherit', fullWidth: true, startIcon: <Icon name="Logout" /> }}
          submit={t('confirm')}
          next={HOME}
          reload
        />
      </div>
    </Dropdown>
  );
}

/** Opens the login dialog, or without script the login page. */
export function VisitorName(): ReactNode {
  const t = useTranslations('shell.user');
  const { pathname, search } = useAddress();
  function openDialog(event: MouseEvent): void {
    event.preventDefault();
    emit('signInWanted', null);
  }
  return (
    <a className="tool" href={BASE_PATH + signInAddress(pathname + search)} onClick={openDialog}>
      <Icon name="User" size={18} />
      {t('visitor')}
    </a>
  );
}
