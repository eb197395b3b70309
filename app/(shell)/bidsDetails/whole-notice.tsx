import type { ReactNode } from 'react';
import { Card } from '@/components/decision/card';
import { DocumentPanel } from '@/components/decision/document-panel';
import { PricePanel } from '@/components/decision/price-panel';
import { OutlookPanels } from '@/components/forecasts/outlook-panels';
import { Doubts } from '@/components/notice/doubts';
import { NoticeView } from '@/components/notice/notice-view';
import { PlanPanel } from '@/components/plans/plan-panel';
import { ProjectPanel } from '@/components/project/project-panel';
import { FollowNotice } from '@/components/pursuits/follow';
import type { Output } from '@/lib/contract';
import type { UserInfo } from '@/lib/contract/session';
import { single, type Query } from '@/lib/web/addresses';
import { call, send, tell } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import type { Reply } from '@/lib/web/replies';

interface Wanted {
  id: string;
  query: Query;
  user: UserInfo;
  inPane?: boolean;
}

type Replies = [
  Output<'GET /workbenches/straw/subject/detail/{id}'>,
  Reply<Output<'GET /workbenches/projects/{id}'>>,
  Reply<Output<'GET /workbenches/plan/detail/{id}'>>,
  Reply<Output<'GET /workbenches/straw/subject/outlook/{id}'>>,
  Reply<Output<'GET /workbenches/decision/card/{id}'>>,
  Reply<Output<'GET /workbenches/decision/price/{id}'>>,
  unknown,
];

/** What a notice's panels ask for, and the note that it has been read. */
export function noticeCalls(id: string, query: Query): Promise<Replies> {
  tell('POST /account/views', { id });
  return Promise.all([
    call('GET /workbenches/straw/subject/detail/{id}', { id, keyword: single(query.keyword) }),
    send('GET /workbenches/projects/{id}', { id }),
    send('GET /workbenches/plan/detail/{id}', { id }),
    send('GET /workbenches/straw/subject/outlook/{id}', { id }),
    send('GET /workbenches/decision/card/{id}', { id }),
    send('GET /workbenches/decision/price/{id}', { id }),
    send('GET /workbenches/pursuit/ofNotice/{id}', { id }),
  ]);
}

/** A notice with every feature's panels, for its own page and for the pane beside the list. */
export async function wholeNotice({ id, query, user, inPane }: Wanted): Promise<ReactNode> {
  const keyword = single(query.keyword);
  const [notice, project, plan, outlook, decision, price] = await noticeCalls(id, query);
  const here = `/bidsDetails/${id}`;
  const card = decision.data?.noticeId === id ? decision.data : null;
  return (
    <NoticeView
      notice={notice}
      keyword={keyword}
      inPane={inPane}
      mayEdit={may(user, 'notice:edit')}
      correcting={Boolean(query.correct)}
      actions={<FollowNotice id={id} user={user} />}
      decision={card && <Card {...{ card, here }} outlook={outlook.data} price={price.data} />}
      related={outlook.success && <OutlookPanels outlook={outlook.data} />}
    >
      {project.success && <Doubts project={project.data} mayEdit={may(user, 'notice:edit')} />}
      {card && <DocumentPanel {...{ card, here }} />}
      {card && price.data && <PricePanel price={price.data} path={here} query={query} />}
      {plan.data && <PlanPanel plan={plan.data} />}
      {project.success && <ProjectPanel project={project.data} noticeId={id} mayEdit={may(user, 'project:edit')} />}
    </NoticeView>
  );
}
