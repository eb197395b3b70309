import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { Link } from '@/components/ui/link';
import { Row } from '@/components/ui/row';
import { clamp, DESKTOP, TABLET } from '@/components/ui/screens';
import type { Pursuit, PursuitColumn } from '@/lib/contract/pursuits';
import { formatWan } from '@/lib/domain/money';
import { toQuery } from '@/lib/domain/route';
import type { Query } from '@/lib/web/addresses';
import type { Rights } from './rights';
import { RowAction } from './row-action';
import { StageTag } from './stage-tag';
import { nextStepOf, PursuitLink, Standing } from './standing';

const LOOK = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 1.5,
  [TABLET]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
  [DESKTOP]: { gridTemplateColumns: 'repeat(5, minmax(0, 1fr))' },
  '& section, & ul, & li': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start', gap: 1 },
  '& section': { p: 1, borderRadius: 1.5, bgcolor: 'action.hover' },
  '& header, & footer': { display: 'flex', alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' },
  '& header': { px: 0.5, columnGap: 1 },
  '& header a': { color: 'inherit' },
  '& ul': { m: 0, p: 0 },
  '& li': {
    gap: 0.5,
    p: 1.25,
    pb: 0.5,
    border: 1,
    borderColor: 'divider',
    borderRadius: 1,
    bgcolor: 'background.paper',
  },
  '& .title': { ...clamp(3), fontWeight: 600, '& a': { color: 'text.primary' } },
  '& small, & small a.company': { fontSize: 12, color: 'text.secondary' },
  '& footer': { minHeight: 32 },
  '& .more': { p: 1, textAlign: 'center' },
};

export function Board({
  columns,
  query,
  rights,
}: {
  columns: PursuitColumn[];
  query: Query;
  rights: Rights;
}): ReactNode {
  const t = useTranslations('pursuits');
  return (
    <Box sx={LOOK}>
      {columns.map(({ stage, total, budget, unknown, rows }) => {
        const list = `/keyProjects${toQuery({ ...query, view: null, stage })}`;
        const sums = [
          total > unknown && t('wan', { sum: formatWan(budget) }),
          unknown > 0 && t('board.unknown', { count: unknown }),
        ];
        return (
          <section key={stage} aria-label={t(`stages.${stage}`)}>
            <header>
              <Typography variant="h2">
                <Link href={list}>{`${t(`stages.${stage}`)} ${total}`}</Link>
              </Typography>
              <small>{sums.filter(Boolean).join(' · ') || t('board.none')}</small>
            </header>
            {total > 0 && (
              <ul>
                {rows.map((pursuit) => (
                  <Card
                    key={pursuit.id}
                    {...{ pursuit, rights }}
                    showsStage={stage === 'pending' || stage === 'closed'}
                  />
                ))}
              </ul>
            )}
            {total > rows.length && (
              <Link className="more" href={list}>
                {t('board.more', { count: total })}
              </Link>
            )}
          </section>
        );
      })}
    </Box>
  );
}

function Card({ pursuit, rights, showsStage }: { pursuit: Pursuit; rights: Rights; showsStage: boolean }): ReactNode {
  const t = useTranslations('pursuits');
  const { buyer, region, budget, owner, reason } = pursuit;
  const remark = reason ? t(`reasons.${reason}`) : nextStepOf(pursuit);
  return (
    <li>
      <div className="title">
        <PursuitLink pursuit={pursuit} />
      </div>
      {buyer && (
        <small>
          <CompanyLink name={buyer} region={region} />
        </small>
      )}
      <Row>
        {showsStage && <StageTag pursuit={pursuit} />}
        <Standing pursuit={pursuit} />
      </Row>
      {remark && <small>{remark}</small>}
      <footer>
        <small>{[owner, budget !== null && t('wan', { sum: formatWan(budget) })].filter(Boolean).join(' · ')}</small>
        <RowAction {...{ pursuit, rights }} />
      </footer>
    </li>
  );
}
