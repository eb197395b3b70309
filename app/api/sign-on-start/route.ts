export { beginSignOn as GET } from '@/lib/web/sign-on';
