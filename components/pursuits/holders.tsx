import type { ReactNode } from 'react';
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

/** Who has the projects of these notices. Nobody, for a user who may not see key projects. */
export async function holdersOf(user: UserInfo, rows: { id: string }[]): Promise<Holder[]> {
  const ids = rows.map(({ id }) => id);
  return may(user, 'pursuit:query') && ids.length > 0 ? call('GET /workbenches/pursuit/holders', { ids }) : [];
}

export function holderColumn(t: Translate, holders: Holder[]): Column<{ id: string }> {
  function cell({ id }: { id: string }): ReactNode {
    const own = holders.filter(({ noticeId }) => noticeId === id);
    return (
      own.length > 0 && (
        <Row>
          {own.map((holder) => (
            <HeldBy key={holder.ownerId} holder={holder} />
          ))}
        </Row>
      )
    );
  }
  return { key: 'holders', header: t('pursuits.row.header'), card: 'under', cell };
}
