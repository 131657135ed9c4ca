// Long jobs run in workers, so that the page stays live.
import type { Golf } from "golf-physics";
import { loadLibrary } from "./library";

type Reply<Answer> = { answer: Answer } | { failure: string };

/** How long a job may hold up a newer one, before its worker is replaced. */
const PATIENCE_MS = 2000;

/** The page's end. Of the questions that come while the worker is busy, only the last is asked. */
export class Background<Question, Answer> {
  private worker?: Worker;
  private current?: Question;
  private next?: Question;
  private deadline?: number;

  constructor(
    private readonly start: () => Worker,
    private readonly listener: {
      answer(answer: Answer, question: Question): void;
      fail(reason: string, question: Question): void;
    },
  ) {}

  ask(question: Question): void {
    this.next = question;
    if (this.current) this.deadline ??= setTimeout(() => this.finish(), PATIENCE_MS);
    else this.sendNext();
  }

  private sendNext(): void {
    [this.current, this.next] = [this.next, undefined];
    if (!this.current) return;
    this.worker ??= Object.assign(this.start(), {
      onmessage: ({ data }: MessageEvent<Reply<Answer>>) => this.finish(data),
      onerror: () => this.finish({ failure: "Its script did not load." }),
    });
    this.worker.postMessage(this.current);
  }

  /** With no reply, gives the job up. */
  private finish(reply?: Reply<Answer>): void {
    const question = this.current as Question;
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (!reply || "failure" in reply) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    this.sendNext();
    if (reply && "answer" in reply) this.listener.answer(reply.answer, question);
    else if (reply) this.listener.fail(reply.failure, question);
  }
}

/** The worker's end. `prepare` runs once, and gives the function that answers. */
export function serve<Question, Answer>(prepare: (golf: Golf) => (question: Question) => Answer): void {
  const ready = loadLibrary().then(prepare);
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    ready
      .then((answerTo) => postMessage({ answer: answerTo(data) }))
      .catch((error: unknown) => postMessage({ failure: String(error) }));
  });
}
