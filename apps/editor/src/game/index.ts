export { describeGameOf } from './games';
