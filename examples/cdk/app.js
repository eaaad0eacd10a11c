// usage: node examples/cdk/app.js [--mended]
const { App, NestedStack, Stack, Validations } = require("aws-cdk-lib");
const { CfnBucket } = require("aws-cdk-lib/aws-s3");
const { BylawPlugin } = require("bylaw/cdk");

const mended = process.argv.includes("--mended");

const app = new App();
Validations.of(app).addPlugins(new BylawPlugin());

const shop = new Stack(app, "Shop", { env: { account: "111122223333", region: "eu-west-1" } });
const storage = new NestedStack(shop, "Storage");
new CfnBucket(storage, "Images", { accessControl: mended ? "Private" : "PublicRead" });

app.synth();
