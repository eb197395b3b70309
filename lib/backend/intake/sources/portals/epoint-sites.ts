import { textAt } from '../model/json-reply';
import { categoriesOf } from './categories';
import { epointPortal, type EpointSite } from './epoint';

const SITES: EpointSite[] = [
  {
    code: 'epoint-jiangsu',
    name: 'portals.names.epointJiangsu',
    site: { baseUrl: 'https://jsggzy.jszwfw.gov.cn', source: '江苏省公共资源交易网', region: '32' },
    categories: categoriesOf([
      ['003004', 'procurement'],
      ['003001001', 'worksTenders'],
      ['003001007', 'worksCandidates'],
      ['003001008', 'worksResults'],
    ]),
    timeField: 'infodatepx',
    testedAgainst: 'savedPages',
    caveats: ['portals.caveats.incompleteChain'],
  },
  {
    code: 'epoint-sichuan',
    name: 'portals.names.epointSichuan',
    site: { baseUrl: 'https://ggzyjy.sc.gov.cn', source: '四川省公共资源交易信息网', region: '51' },
    categories: categoriesOf(
      [
        ['002002001', 'tenders'],
        ['002001001', 'worksTenders'],
        ['002001009', 'plans'],
        ['002001008', 'worksResults'],
      ],
      [['002002', 'procurement']],
    ),
    cnum: '',
    labelledAsForm: true,
    testedAgainst: 'severalCrawlers',
  },
  {
    code: 'epoint-zhejiang',
    name: 'portals.names.epointZhejiang',
    site: { baseUrl: 'https://ggzy.zj.gov.cn', source: '浙江省公共资源交易服务平台', region: '33' },
    categories: categoriesOf([
      ['002002', 'procurement'],
      ['002001001', 'worksTenders'],
      ['002001004', 'worksCandidates'],
      ['002001005', 'worksResults'],
    ]),
    stubs: true,
    caveats: ['portals.caveats.pdfBodies'],
  },
  {
    code: 'epoint-hainan',
    name: 'portals.names.epointHainan',
    site: { baseUrl: 'https://ggzy.hainan.gov.cn', source: '海南省公共资源交易服务平台', region: '46' },
    categories: categoriesOf([
      ['003002', 'procurement'],
      ['003001002', 'worksTenders'],
      ['003001005', 'worksCandidates'],
      ['003001006', 'worksResults'],
    ]),
    wantsReferer: true,
    unplaced: true,
  },
  {
    code: 'epoint-heilongjiang',
    name: 'portals.names.epointHeilongjiang',
    site: { baseUrl: 'https://ggzyjyw.hlj.gov.cn', source: '黑龙江公共资源交易网', region: '23' },
    categories: categoriesOf([['003002', 'works']]),
    cnum: '012',
    brokenKeywords: true,
  },
  {
    code: 'epoint-jiangxi',
    name: 'portals.names.epointJiangxi',
    site: { baseUrl: 'https://www.jxsggzy.cn', source: '江西省公共资源交易平台', region: '36' },
    categories: categoriesOf([
      ['002006', 'procurement'],
      ['002001', 'works'],
    ]),
    path: '/XZinterface/rest/esinteligentsearch/getFullTextDataNew',
    cnum: '',
    brokenKeywords: true,
  },
  {
    code: 'epoint-ningxia',
    name: 'portals.names.epointNingxia',
    site: { baseUrl: 'https://ggzyjy.fzggw.nx.gov.cn', source: '宁夏公共资源交易网', region: '64' },
    categories: categoriesOf([
      ['001001002', 'procurement'],
      ['001001001', 'works'],
    ]),
    path: '/interface_wz/rest/esinteligentsearch/getFullTextDataNew',
    cnum: '',
  },
  {
    code: 'epoint-xinjiang',
    name: 'portals.names.epointXinjiang',
    site: { baseUrl: 'https://ggzy.xinjiang.gov.cn', source: '新疆公共资源交易网', region: '65' },
    categories: categoriesOf([['001001', 'works']], [['001', 'all']]),
    path: '/inteligentsearchnew/rest/esinteligentsearch/getFullTextDataNew',
    cnum: '002',
    linkRoot: '/xinjiangggzy_new',
  },
  {
    code: 'epoint-qinghai',
    name: 'portals.names.epointQinghai',
    site: { baseUrl: 'https://www.qhggzyjy.gov.cn', source: '青海省公共资源交易网', region: '63' },
    categories: categoriesOf([
      ['001002', 'procurement'],
      ['001001', 'works'],
    ]),
    path: '/inteligentsearch/rest/inteligentSearch/getFullTextData',
    timeField: 'showdate',
    cnum: '001;002;003;004;005;006;007;008;009;010',
  },
  {
    code: 'epoint-hebei',
    name: 'portals.names.epointHebei',
    site: { baseUrl: 'https://szj.hebei.gov.cn', source: '河北省公共资源交易服务平台', region: '13' },
    categories: categoriesOf([['003', 'all']]),
    path: '/inteligentsearchnew/rest/esinteligentsearch/getFullTextDataNew',
    linkRoot: '/hbggfwpt',
  },
  {
    code: 'epoint-shaanxi',
    name: 'portals.names.epointShaanxi',
    site: { baseUrl: 'https://www.sxggzyjy.cn', source: '陕西省公共资源交易平台', region: '61' },
    categories: categoriesOf([
      ['001001004001', 'tenders'],
      ['001001001001', 'worksTenders'],
    ]),
    path: '/inteligentsearch_new/rest/esinteligentsearch/getFullTextDataNew',
    body: ['#mainContent', '.jynr.news_content'],
  },
  {
    code: 'epoint-chongqing',
    name: 'portals.names.epointChongqing',
    site: { baseUrl: 'https://www.cqggzy.com', source: '重庆市公共资源交易网', region: '50' },
    categories: categoriesOf([
      ['014005001', 'procurementByCode'],
      ['014005004', 'procurementByCode'],
      ['014001001', 'worksByCode'],
      ['014001003', 'worksByCode'],
      ['014001004', 'worksByCode'],
    ]),
    cnum: '',
    timeField: 'pubinwebdate',
    link(row) {
      const [id, category] = [textAt(row, 'infoid'), textAt(row, 'categorynum')];
      return id && category && `/trade/${category.slice(0, 6)}/${id}?categoryNum=${category}`;
    },
    caveats: ['portals.caveats.newestOnly', 'portals.caveats.chongqingLinks'],
  },
  {
    code: 'epoint-lanzhou',
    name: 'portals.names.epointLanzhou',
    site: { baseUrl: 'https://lzggzyjy.lanzhou.gov.cn', source: '兰州市公共资源交易网', region: '6201' },
    categories: categoriesOf([
      ['002001001', 'byCode'],
      ['014001001', 'byCode'],
    ]),
  },
  {
    code: 'epoint-bingtuan',
    name: 'portals.names.epointBingtuan',
    site: { baseUrl: 'https://ggzy.xjbt.gov.cn', source: '新疆生产建设兵团公共资源交易网', region: '65' },
    categories: categoriesOf([
      ['004001001001', 'openTenders'],
      ['004001002003', 'candidates'],
      ['004001003004', 'results'],
    ]),
    cnum: '',
    brokenKeywords: true,
  },
  { code: 'epoint', name: 'portals.names.epoint', categories: [], cnum: '' },
];

export const epointPortals = SITES.map(epointPortal);
