import { createStore } from 'zustand/vanilla';

export interface Question {
  title: string;
  message: string;
  /** The safest choice is last. */
  choices: readonly string[];
  /** Undefined dismisses it. */
  answer(choice: string | undefined): void;
}

/** What the editor is waiting for the user to decide. One is shown at a time. */
export class Questions {
  readonly state = createStore(() => ({ waiting: [] as readonly Question[] }));

  ask<const Choice extends string>(title: string, message: string, choices: readonly Choice[]) {
    return new Promise<Choice | undefined>((resolve) => {
      const answer = (choice: string | undefined) => {
        this.state.setState(({ waiting }) => ({
          waiting: waiting.filter((question) => question.answer !== answer),
        }));
        resolve(choices.find((other) => other === choice));
      };
      this.state.setState(({ waiting }) => ({
        waiting: [...waiting, { title, message, choices, answer }],
      }));
    });
  }
}
