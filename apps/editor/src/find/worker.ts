import { expose } from 'comlink';
import { scan } from './scan';

expose(scan);
