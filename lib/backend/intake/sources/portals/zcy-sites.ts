import { categoriesOf } from './categories';
import { zcyPortal, type ZcySite } from './zcy';

// The same code means different things in different provinces.
const SITES: ZcySite[] = [
  {
    code: 'zcy-zhejiang',
    name: 'portals.names.zcyZhejiang',
    site: { baseUrl: 'https://zfcg.czt.zj.gov.cn', source: '浙江政府采购网', region: '33' },
    categories: categoriesOf([
      ['110-600268', 'intentions'],
      ['110-684034', 'tendersByCode'],
      ['110-511933', 'tendersByCode'],
      ['110-188043', 'resultsByCode'],
      ['110-631167', 'failed'],
      ['110-912804', 'corrections'],
    ]),
  },
  {
    code: 'zcy-guangxi',
    name: 'portals.names.zcyGuangxi',
    site: { baseUrl: 'https://zfcg.gxzf.gov.cn', source: '广西政府采购网', region: '45' },
    categories: categoriesOf([
      ['ZcyAnnouncement1', 'tenders'],
      ['ZcyAnnouncement2', 'results'],
      ['ZcyAnnouncement4005', 'tenderAwards'],
      ['ZcyAnnouncement3007', 'failed'],
      ['61-266648', 'intentions'],
    ]),
    parentId: 66485,
    testedAgainst: 'severalCrawlers',
    obstacle: 'portals.obstacles.captcha',
  },
  {
    code: 'zcy-anhui',
    name: 'portals.names.zcyAnhui',
    site: { baseUrl: 'https://www.ccgp-anhui.gov.cn', source: '安徽省政府采购网', region: '34' },
    categories: categoriesOf([
      ['ZcyAnnouncement1', 'intentions'],
      ['ZcyAnnouncement2', 'tenders'],
      ['ZcyAnnouncement3', 'corrections'],
      ['ZcyAnnouncement4', 'results'],
      ['ZcyAnnouncement5', 'contracts'],
    ]),
  },
  {
    code: 'zcy-shanxi',
    name: 'portals.names.zcyShanxi',
    site: { baseUrl: 'http://www.ccgp-shanxi.gov.cn', source: '山西政府采购网', region: '14' },
    categories: categoriesOf([
      ['ZcyAnnouncement1', 'tenders'],
      ['ZcyAnnouncement2', 'results'],
      ['ZcyAnnouncement3', 'byCode'],
      ['ZcyAnnouncement4', 'byCode'],
      ['ZcyAnnouncement5', 'byCode'],
      ['ZcyAnnouncement6', 'byCode'],
    ]),
    parentId: 138010,
  },
  {
    code: 'zcy-shanghai',
    name: 'portals.names.zcyShanghai',
    site: { baseUrl: 'https://www.zfcg.sh.gov.cn', source: '上海政府采购网', region: '31' },
    categories: categoriesOf([
      ['ZcyAnnouncement2', 'tenders'],
      ['ZcyAnnouncement10016', 'intentions'],
      ['ZcyAnnouncement5', 'contracts'],
      ['ZcyAnnouncement3001', 'byCode'],
      ['ZcyAnnouncement3002', 'byCode'],
      ['ZcyAnnouncement3003', 'byCode'],
      ['ZcyAnnouncement3011', 'byCode'],
      ['ZcyAnnouncement3012', 'byCode'],
      ['77-938917', 'byCode'],
      ['77-489585', 'byCode'],
    ]),
    parentId: 137027,
  },
  {
    code: 'zcy-hunan',
    name: 'portals.names.zcyHunan',
    site: { baseUrl: 'http://www.ccgp-hunan.gov.cn', source: '湖南政府采购网', region: '43' },
    categories: categoriesOf([
      ['160-945988', 'tenders'],
      ['160-986968', 'tenderAwards'],
      ['160-253440', 'failed'],
    ]),
    parentId: 622707,
    page: '/luban/front/detail',
  },
  {
    code: 'zcy-guizhou',
    name: 'portals.names.zcyGuizhou',
    site: { baseUrl: 'http://www.ccgp-guizhou.gov.cn', source: '贵州省政府采购网', region: '52' },
    categories: categoriesOf([
      ['ZcyAnnouncement3001', 'openTenders'],
      ['ZcyAnnouncement5', 'tenderAwards'],
      ['ZcyAnnouncement10016', 'intentions'],
      ['ZcyAnnouncement1', 'byCode'],
      ['ZcyAnnouncement3', 'byCode'],
      ['ZcyAnnouncement4', 'byCode'],
    ]),
    parentId: 190013,
  },
  {
    code: 'zcy-qinghai',
    name: 'portals.names.zcyQinghai',
    site: { baseUrl: 'http://www.ccgp-qinghai.gov.cn', source: '青海政府采购网', region: '63' },
    categories: categoriesOf([
      ['ZcyAnnouncement1', 'byCode'],
      ['ZcyAnnouncement2', 'byCode'],
      ['ZcyAnnouncement3', 'byCode'],
      ['ZcyAnnouncement4', 'byCode'],
      ['ZcyAnnouncement5', 'byCode'],
      ['ZcyAnnouncement11', 'byCode'],
      ['ZcyAnnouncement14', 'byCode'],
      ['ZcyAnnouncement22', 'byCode'],
    ]),
  },
  { code: 'zcy', name: 'portals.names.zcy', categories: [] },
];

export const zcyPortals = SITES.map(zcyPortal);
