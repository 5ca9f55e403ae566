// The script of the process in which `isorama run` plays a match that has bot scripts or a game.
import { serveTasks } from './guard/serve-tasks';
import { playRun } from './play-run';

serveTasks(playRun);
