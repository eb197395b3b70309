import { MINUTE, SECOND } from '@/lib/domain/time';
import type { RuledSite } from './by-rules';
import { categoriesOf } from './categories';

/** The power grids and the banks. */
export const INDUSTRY_SITES: RuledSite[] = [
  {
    code: 'sgcc',
    name: 'portals.names.sgcc',
    baseUrl: 'https://ecp.sgcc.com.cn',
    source: '国家电网电子商务平台',
    categories: categoriesOf([
      ['2018032700291334.getNoticeBid', 'openTenders'],
      ['2018032900295987.getNoticeBid', 'tenders'],
      ['2018032700290425.getNoticeBid', 'prequalification'],
      ['2018060501171107.getNoticeWin', 'candidates'],
      ['2018060501171111.getNoticeWin', 'results'],
    ]),
    testedAgainst: 'severalCrawlers',
    caveats: ['portals.caveats.gridBodies'],
    rules: (base) => ({
      format: 'json',
      // The double slash is the site's own.
      url: `${base}/ecp2.0/ecpwcmcore//index/noteList`,
      postBody: '{"firstPageMenuId":"{category:1}","index":{page},"size":20,"key":""}',
      success: 'successful=true',
      total: 'resultValue.count',
      rows: 'resultValue.noteList',
      title: 'title',
      link: 'noticeId',
      date: 'noticePublishTime',
      buyer: 'publishOrgName',
      linkUrl: `${base}/ecp2.0/portal/#/doc/{doctype}/{link}_{category:1}`,
      detailUrl: `${base}/ecp2.0/ecpwcmcore//index/{category:2}`,
      detailBody: '{link}',
      body: 'resultValue.notice',
    }),
  },
  {
    code: 'csg',
    name: 'portals.names.csg',
    baseUrl: 'https://www.bidding.csg.cn',
    source: '南方电网供应链统一服务平台',
    categories: categoriesOf([
      ['zbgg', 'openTenders'],
      ['zbhxrgs', 'candidates'],
    ]),
    rules: (base) => ({
      format: 'html',
      url: `${base}/{category}/index.jhtml`,
      pageUrl: `${base}/{category}/index_{page}.jhtml`,
      rows: 'div.List2 li',
      title: 'a[href$=".jhtml"]:not(.Blue, [href*=index])',
      link: 'a[href$=".jhtml"]:not(.Blue, [href*=index])@href',
      date: 'span.Gray',
      buyer: 'a.Blue',
    }),
  },
  {
    code: 'cfcpn',
    name: 'portals.names.cfcpn',
    baseUrl: 'http://www.cfcpn.com',
    source: '金采网',
    pace: { intervalMs: 4 * SECOND, coolOffMs: 2 * MINUTE },
    rules: (base) => ({
      format: 'json',
      url: `${base}/jcw/noticeinfo/noticeInfo/dataNoticeList`,
      postBody: 'pageNo={page}&pageSize=10&noticeType=&noticeState=1&isValid=1&orderBy=publish_time+desc',
      referer: `${base}/jcw/sys/index/goUrl?url=modules/sys/login/list&column=cggg`,
      total: 'total',
      rows: 'rows',
      title: 'noticeTitle',
      link: 'id',
      date: 'publishTime',
      linkUrl: `${base}/jcw/sys/index/goUrl?url=modules/sys/login/detail&column=undefined&searchVal={link}`,
      detailUrl: `${base}/jcw/noticeinfo/noticeInfo/dataNoticeList`,
      detailBody: 'id={link}&isDetail=1',
      body: 'rows.0.noticeContent',
    }),
  },
];
