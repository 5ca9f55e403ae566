// The script of the process in which commands run a project's game, to ask something of it.
import { doGameTask } from './game-tasks';
import { serveTasks } from './guard/serve-tasks';

serveTasks(doGameTask);
