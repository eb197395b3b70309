import { describeWithShared } from '@/lib/backend/testing/shared';
import { findPortal } from '@/lib/backend/intake/sources/portals';
import { faultOf } from '../testing/read-site';
import { replyOf, savedPage } from '../testing/saved';

const row = { id: '1', source: '来源', title: '标题', publishedAt: '2026-03-18', url: 'http://portal.example/' };

function list(code: string, body: string | object) {
  const [feed] = findPortal(code)!.open({}).feeds;
  return feed.parseList(replyOf(body, feed.listRequest({ page: 1 }).url), { page: 1 });
}

const detail = (code: string, name: string) =>
  findPortal(code)!
    .open({})
    .parseDetail(replyOf(savedPage(name)), { row });

describeWithShared('saved pages', () => {
  test('ccgp search', () => {
    const { entries, hasMore } = list('ccgp-search', savedPage('ccgp/search_results_fragment.html'));
    expect(hasMore).toBe(false);
    expect(entries.map((entry) => entry.row)).toMatchObject([
      {
        id: '27118698',
        source: '中国政府采购网',
        publishedAt: '2026-08-12 15:29',
        region: '北京',
        buyer: '中国疾病预防控制中心',
      },
      { id: '25889616', region: '安徽', agency: '鼎信数智技术集团股份有限公司' },
    ]);
    expect(faultOf(() => list('ccgp-search', savedPage('ccgp/search_blocked.html')))).toBe('blocked');
  });

  test("ggzy's list, which has more rows than one query reaches", () => {
    const { entries, capped, unreadable } = list('ggzy', savedPage('other/ggzy_list_reply.json'));
    expect([entries.length, capped, unreadable]).toEqual([20, true, 0]);
    expect(entries[0].row).toMatchObject({ publishedAt: '2026-03-17', region: '浙江省' });
  });

  test('a ggzy contract keeps its day of publication, and its wrapper is no notice', () => {
    const contract = detail('ggzy', 'other/ggzy_detail_b_contract.html').row;
    expect(contract).toMatchObject({ publishedAt: '2026-03-18', html: expect.stringContaining('合同金额') });
    expect(contract.title).toMatch(/项目合同$/);
    expect(faultOf(() => detail('ggzy', 'other/ggzy_detail_a_wrapper.html'))).toBe('layoutChanged');
  });

  test('cebpubservice gives whole titles and exact times', () => {
    const { entries, hasMore, unreadable } = list('cebpubservice', savedPage('other/ceb_list.html'));
    expect([entries.length, hasMore, unreadable]).toEqual([20, true, 0]);
    expect(entries[0]).toEqual({
      row: expect.objectContaining({
        title: expect.stringMatching(/采购公告$/),
        url: 'https://ctbpsp.com/#/bulletinDetail?uuid=493fb26b29d64e63b9114a89c7e3d1fb',
        publishedAt: '2026-08-20 09:14',
        bidDeadline: '2026-08-27 12:00',
        region: '湖北',
      }),
    });
  });

  test('Mobile rows', () => {
    const content = JSON.parse(savedPage('other/cmcc_list_rows.json'));
    const { entries } = list('mobile', { code: 0, data: { content, totalPages: 1 } });
    expect(entries).toHaveLength(content.length);
    expect(entries[0].row).toMatchObject({
      id: '1980972412248039425',
      documentDeadline: '2025-10-25 23:00',
      bidDeadline: '2025-10-29 10:00',
    });
  });

  test('a Hebei award', () => {
    const award = detail('hebei', 'other/hebei_ccgp_award_computers.html');
    expect(award.row).toMatchObject({
      publishedAt: '2021-10-11',
      html: expect.stringMatching(/项目编号.*745680.*附件/s),
    });
    expect(award.row.html).not.toContain('主办单位');
    expect(award.attachments.map(({ name }) => name)).toEqual([expect.stringMatching(/项目\.docx$/)]);
  });

  test('Jiangsu', () => {
    const { entries, hasMore } = list('epoint-jiangsu', savedPage('other/jiangsu_list_reply.json'));
    expect(hasMore).toBe(true);
    expect(entries[1].row).toMatchObject({
      publishedAt: '2026-07-06 22:41',
      region: '江苏省苏州市',
      url: expect.stringMatching(/^https:\/\/jsggzy\.jszwfw\.gov\.cn\/jyxx\/003001\//),
    });
    for (const name of ['other/jiangsu_detail_1.html', 'other/jiangsu_detail_2.html']) {
      expect(detail('epoint-jiangsu', name).row.html).toMatch(/^<div class="ewb-trade-con.*招标条件/s);
    }
  });
});
