import { azure } from "./azure.mjs";
import { calls } from "./calls.mjs";
import { cdk } from "./cdk.mjs";
import { decisions } from "./decisions.mjs";
import { inventory } from "./inventory.mjs";
import { size } from "./size.mjs";
import { templates } from "./templates.mjs";
import { tenfold } from "./tenfold.mjs";
import { largeTemplate, oneBucket } from "./validate.mjs";

export const peerRows = [templates, oneBucket, largeTemplate, azure, cdk, decisions, size];
export const scaleRows = [...tenfold, inventory, calls];
