import { expose } from 'comlink';
import { CommanderPool } from '../commanders/pool';
import { startInBrowser } from '../commanders/start-in-browser';
import { Session } from './session';

expose(new Session({ commanderPool: new CommanderPool(startInBrowser) }));
