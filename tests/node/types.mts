// Never run: tsc checks that these uses of the package's types compile, and that the marked ones do not.
import type { Model } from "@earendil-works/pi-ai";
import { load, piModel, type Effort } from "monocfg";

const agent = load("./my-agent", { release: "latest" });
const turn = agent.resolve({ message: "think" });
export const effort: Effort | null = turn.effort;
export const model: Model<"openai-completions"> = piModel(agent.route(turn.model));

const step = agent.next({ route: 0, attempt: 1, status: 429 });
export const wait: number = step.action === "stop" ? 0 : step.waitMs;

// @ts-expect-error A step that stops has no wait.
export const unchecked: number = step.waitMs;
// @ts-expect-error A failure has a status or a kind, not both.
agent.next({ status: 500, failure: "auth" });
// @ts-expect-error A call needs a tool.
agent.permit({ path: "notes.md" });
// @ts-expect-error An answer is frozen.
turn.chain[0].attempts = 9;
