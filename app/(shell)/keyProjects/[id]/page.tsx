import { Card } from '@/components/decision/card';
import { Checklist } from '@/components/decision/checklist';
import { DocumentPanel } from '@/components/decision/document-panel';
import { PricePanel } from '@/components/decision/price-panel';
import { ProjectPanel } from '@/components/project/project-panel';
import { PursuitView } from '@/components/pursuits/pursuit-view';
import { rightsOf } from '@/components/pursuits/rights';
import { definePage } from '@/components/ui/page/define-page';
import { single } from '@/lib/web/addresses';
import { call, send } from '@/lib/web/api';

export default definePage('/keyProjects/{id}', async ({ params: { id }, query, user }) => {
  const [pursuit, colleagues, checklist] = await Promise.all([
    call('GET /workbenches/pursuit/detail', { id }),
    send('GET /workbenches/pursuit/colleagues'),
    send('GET /workbenches/pursuit/checklist', { id }),
  ]);
  const notice = pursuit.noticeId ? { id: pursuit.noticeId } : null;
  const [project, decision, price, outlook] = await Promise.all([
    notice && send('GET /workbenches/projects/{id}', notice),
    notice && send('GET /workbenches/decision/card/{id}', notice),
    notice && send('GET /workbenches/decision/price/{id}', notice),
    notice && send('GET /workbenches/straw/subject/outlook/{id}', notice),
  ]);
  const [rights, card, team] = [rightsOf(user), decision?.data, colleagues.data ?? []];
  const work = card && (
    <>
      <Checklist
        id={pursuit.id}
        rows={checklist.data ?? []}
        group={single(query.list)}
        colleagues={rights.edit && pursuit.inScope ? team : []}
      />
      {price?.data && <PricePanel price={price.data} path={`/keyProjects/${id}`} query={query} ours={pursuit.price} />}
      <DocumentPanel card={card} />
    </>
  );
  return (
    <PursuitView
      {...{ pursuit, rights, work }}
      colleagues={team}
      decision={card && <Card card={card} outlook={outlook?.data} price={price?.data} />}
    >
      {project?.success && <ProjectPanel project={project.data} noticeId="" mayEdit={false} />}
    </PursuitView>
  );
});
