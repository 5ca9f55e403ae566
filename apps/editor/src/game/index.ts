import type { Feature } from '../model';
import { gamesOf } from './games';

export { describeGameOf, gamesOf, isSameGame } from './games';

export const gameFeature: Feature = {
  actions: [
    {
      id: 'game.trust',
      title: 'Trust This Project',
      menu: 'Scene',
      group: 'project',
      checked: (editor) => gamesOf(editor).state.getState().trusted === true,
      async run(editor) {
        const games = gamesOf(editor);
        const trusted = !games.state.getState().trusted;
        await games.setTrusted(trusted);
        editor.output.notice(
          trusted
            ? 'This project is trusted: its game runs as you edit. The Scene menu takes that back.'
            : 'This project is not trusted: its game runs only when you play or playtest.',
        );
      },
    },
  ],
};
