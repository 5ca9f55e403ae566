export { mindStories, type Move } from './mind-stories';
