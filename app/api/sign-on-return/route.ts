export { finishSignOn as GET } from '@/lib/web/sign-on';
