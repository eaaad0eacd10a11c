// usage: node examples/cdk8s/app.js [--mended]
const { addBylaw } = require("bylaw/cdk8s");
const { ApiObject, App, Chart } = require("cdk8s");

const mended = process.argv.includes("--mended");

const app = new App();
addBylaw(app);

const reports = new Chart(app, "reports");
new ApiObject(reports, "readers", {
  apiVersion: "iam.cnrm.cloud.google.com/v1beta1",
  kind: "IAMPartialPolicy",
  spec: {
    resourceRef: { kind: "StorageBucket", name: "reports" },
    bindings: [
      { role: "roles/storage.objectViewer", members: [{ member: mended ? "group:analysts@example.com" : "allUsers" }] },
    ],
  },
});

console.log(app.synthYaml());
