// The script of the process in which commands run a project's game, to ask something of it.
import { GAME_TASKS, type GameTask } from './game-tasks';
import { serveTasks } from './guard/serve-tasks';

serveTasks((task: GameTask, watcher) => GAME_TASKS[task.name](task, watcher));
