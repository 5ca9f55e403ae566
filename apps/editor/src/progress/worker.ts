import { survey } from '@isorama/progress';
import { expose } from 'comlink';

expose(survey);
