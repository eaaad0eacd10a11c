import "./styles/theme.css";
import { render } from "preact";
import { evaluator } from "./evaluator";
import { App } from "./shell/app";
import { ignoreSecondClicks } from "./shell/double-clicks";
import { startSession } from "./storage/session";

// The engine is the largest download, so it starts first. A failure shows in the first evaluation.
evaluator.ping().catch(() => {});
await startSession();
ignoreSecondClicks();
render(<App />, document.body);
