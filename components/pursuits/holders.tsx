import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Row } from '@/components/ui/row';
import type { Holder } from '@/lib/contract/pursuits';
import type { UserInfo } from '@/lib/contract/session';
import { pursuitAddress } from '@/lib/domain/pursuits';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { StageTag } from './stage-tag';

function HeldBy({ holder }: { holder: Holder }): ReactNode {
  return (
    <span>
      {holder.id ? <Link href={pursuitAddress(holder.id)}>{holder.owner}</Link> : holder.owner}{' '}
      <StageTag pursuit={holder} />
    </span>
  );
}

/**
 * For a list of notices: who has each one's project, and while nobody has, the way to follow it. None for a user who may
 * not see key projects. `data-key` names the key that `RowKeys` gives to the control inside it.
 */
export async function holderColumns<Listed extends { id: string }>(
  t: Translate,
  user: UserInfo,
  rows: Listed[],
): Promise<Column<Listed>[]> {
  if (!may(user, 'pursuit:query')) return [];
  const ids = rows.map(({ id }) => id);
  const holders = ids.length > 0 ? await call('GET /workbenches/pursuit/holders', { ids }) : [];
  function cell({ id }: Listed): ReactNode {
    const own = holders.filter(({ noticeId }) => noticeId === id);
    return (
      <Row>
        {own.map((holder) => (
          <HeldBy key={holder.ownerId} holder={holder} />
        ))}
        {may(user, 'pursuit:add') && own.length === 0 && (
          <div data-key="f">
            <Form
              route="POST /workbenches/pursuit/follow"
              values={{ ids: id }}
              submit={t('pursuits.row.follow')}
              done={t('pursuits.followed')}
              button={{ variant: 'text', size: 'small' }}
            />
          </div>
        )}
      </Row>
    );
  }
  return [{ key: 'holders', header: t('pursuits.row.header'), width: 96, card: 'bare', cell }];
}
