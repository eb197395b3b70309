import { startOf } from '@/lib/domain/time';
import { bodyWithFile, compactDay, escapeHtml, matching, type StandInNotice } from './notices';
import { html, json, pageOf, postedForm, postedJson, type Imitation } from './stand-in';

const framed = (content: string) => `<div class="top"><a href="/">首页</a> 欢迎访问本站</div>${content}
  <div class="foot">主办单位：青岚省财政厅 <a href="/province/map/201805/t20180523_1.html">联系方式</a></div>`;

const hebeiPath = (notice: StandInNotice) =>
  `/${notice.category}/${compactDay(notice).slice(0, 6)}/t${compactDay(notice)}_${notice.id}.html`;

export const hebeiImitation: Imitation = {
  categories: ['province/cggg/zbgg'],
  answer({ url }, notices) {
    const list = /^\/(.+)\/index(?:_(\d+))?\.html$/.exec(url.pathname);
    if (list) {
      const hits = matching(notices, { category: list[1] });
      const rows = pageOf(hits, Number(list[2] ?? 0) + 1, 15).map(
        (notice) => `<tr><td><a href="${hebeiPath(notice)}">${escapeHtml(notice.title)}</a></td></tr>`,
      );
      return html(
        framed(`<table>${rows.join('')}</table><script>createPageHTML(${Math.ceil(hits.length / 15)}, 0)</script>`),
      );
    }
    const notice = notices.find((candidate) => hebeiPath(candidate) === url.pathname);
    const body = notice && `<table id="2020_VERSION"><tr><td>${bodyWithFile(notice)}</td></tr></table>`;
    return notice && html(`<meta name="PubDate" content="${notice.publishedAt}">${framed(body!)}`);
  },
};

export const ningboImitation: Imitation = {
  categories: ['21'],
  answer(asked, notices) {
    const query = postedJson(asked, '/api/Portal/GetBulletinList');
    if (!query) return undefined;
    const bulletinList = pageOf(matching(notices, { category: query.classID }), query.pageIndex, query.pageSize).map(
      (notice) => ({
        autoId: notice.id,
        bulletinTitle: notice.title,
        publishDate: `${notice.publishedAt.replace(' ', 'T')}:00`,
        bulletinContent: bodyWithFile(notice),
      }),
    );
    return json({ header: { resultType: 1 }, body: { data: { bulletinList } } });
  },
};

const epointPath = (notice: StandInNotice) => `/jyxx/${notice.category}/${compactDay(notice)}/${notice.id}.html`;

/** Its notice pages use none of the known containers, as on most of the family's sites. */
export const epointImitation: Imitation = {
  categories: ['002002001'],
  answer({ method, url, body }, notices) {
    if (method === 'POST' && /\/rest\/\w+\/getFullTextData(?:New)?$/.test(url.pathname)) {
      const { pn, rn, wd, condition, time, sort } = JSON.parse(body);
      const hits = matching(notices, {
        category: condition[0].equal,
        keyword: wd,
        from: time?.[0].startTime,
        to: time?.[0].endTime,
      });
      const records = hits.slice(pn, pn + rn).map((notice) => ({
        title: wd ? notice.title.replace(wd, `<em style='color:red'>${wd}</em>`) : notice.title,
        [Object.keys(JSON.parse(sort))[0]]: `${notice.publishedAt}:00`,
        linkurl: epointPath(notice),
        infoid: notice.id,
        categorynum: notice.category,
      }));
      const reply = { result: { totalcount: hits.length, records } };
      const wraps = url.pathname.includes('search_new') || sort.includes('pubinwebdate');
      return json(wraps ? { code: 200, content: JSON.stringify(reply) } : reply);
    }
    const notice = notices.find(
      (candidate) => url.pathname.endsWith(epointPath(candidate)) || url.pathname === `/trade/014005/${candidate.id}`,
    );
    return notice && html(framed(`<div class="article">${bodyWithFile(notice)}</div>`));
  },
};

export const yichangImitation: Imitation = {
  categories: ['003001005'],
  answer(asked, notices) {
    const form = postedForm(asked, '/EpointWebBuilder/rest/secaction/getSecInfoListYzm');
    if (!form?.siteGuid) return undefined;
    const hits = matching(notices, { category: form.categoryNum });
    const infodata = pageOf(hits, Number(form.pageindex) + 1, Number(form.pagesize)).map((notice) => ({
      title: notice.title,
      infodate: notice.publishedAt,
      infourl: epointPath(notice),
      infocontent: bodyWithFile(notice),
    }));
    return json({ custom: { infodata } });
  },
};

/** Its ids hold the characters that an address must escape. */
const articleId = ({ id }: StandInNotice) => `a+${id}/b==`;

export const zcyImitation: Imitation = {
  categories: ['ZcyAnnouncement2'],
  blockPage: () => ({ status: 429, body: '' }),
  answer(asked, notices) {
    const query = postedJson(asked, '/portal/category');
    if (query) {
      const hits = matching(
        notices.filter(({ category }) => category === query.categoryCode),
        {
          from: query.publishDateBegin,
          to: query.publishDateEnd,
        },
      );
      const data = pageOf(hits, query.pageNo, query.pageSize).map((notice) => ({
        articleId: articleId(notice),
        title: notice.title,
        publishDate: startOf(notice.publishedAt),
      }));
      return json({
        success: true,
        result: { data: hits.length > 0 ? { total: hits.length, data } : { total: null, data: null } },
      });
    }
    const notice = notices.find((candidate) => articleId(candidate) === asked.url.searchParams.get('articleId'));
    return notice && json({ success: true, result: { data: { content: bodyWithFile(notice) } } });
  },
};
